//! The data folders that the released versions left.

use super::*;

/// Each file under a folder, by its path there.
fn files_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| match (PathBuf::from(path.file_name().unwrap()), path.is_dir()) {
        (name, true) => {
            files_in(&path).into_iter().map(|(inside, bytes)| (name.join(inside), bytes)).collect()
        }
        (name, false) => vec![(name, fs::read(path).unwrap())],
    };
    paths.flat_map(files).collect()
}

fn released(version: u32) -> Vec<(PathBuf, Vec<u8>)> {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("fixtures/version-{version}/data-folder")))
}

fn player_of(version: u32) -> Player {
    let folder = TempDir::new().unwrap();
    for (inside, bytes) in released(version) {
        let path = folder.path().join(inside);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }
    Player::in_folder(folder).restarted()
}

fn assert_sheets_untouched(player: &Player, version: u32) {
    for (inside, bytes) in released(version).into_iter().filter(|(inside, _)| inside.starts_with("games")) {
        assert_eq!(fs::read(player.folder.path().join(inside)).unwrap(), bytes);
    }
}

fn cells_on(player: &mut Player, shelf: Shelf) -> Vec<String> {
    let mut cells = Vec::from_iter(player.stored(shelf).iter().flat_map(|text| cells_in(text)));
    cells.sort();
    cells
}

#[test]
fn the_first_releases_comes_back_is_played_on_and_is_never_rewritten() {
    let mut player = player_of(1);
    let wins = |player: &Player| player.sheet().score()[Opponent::Human].wins;
    assert_eq!(
        (player.marks(), player.sheet().players().opponent, wins(&player)),
        (2, Opponent::Classic, [2, 0])
    );
    assert_eq!(player.saved_sheets().len(), 3);
    let free = player.sheet().game().allowed_cells().next().unwrap();
    player.obey(Command::ClickCell(free));
    player.wait(2000);

    let mut player = player.restarted();
    assert_eq!((player.marks(), wins(&player), player.stored(Shelf::Pad).len()), (4, [2, 0], 3));
    assert_sheets_untouched(&player, 1);
}

#[test]
fn version_2s_opens_whole_with_its_settings_its_bin_and_the_sheet_that_it_replaced() {
    let mut player = player_of(2);
    assert_eq!((player.cells().as_str(), player.message().as_str()), ("..X.O....", ""));
    assert_eq!((player.app.settings().scale, player.sheet().score()[Opponent::Human].wins), (125, [1, 0]));
    assert_eq!(cells_on(&mut player, Shelf::Pad), ["..X.O....", "O...X....", "OOOXX...."]);
    assert_eq!(cells_on(&mut player, Shelf::Replaced), ["....X...."]);

    player.type_keys("1p");
    player.click_button("Bin");
    player.key(Key::Enter, false);
    player.click_button("Bring back");
    let mut player = player.restarted();
    assert_eq!(player.cells(), "O.X.O....");
    assert_eq!(cells_on(&mut player, Shelf::Pad), ["O...X....", "O.X.O....", "OOOXX....", "X.......O"]);
    assert_sheets_untouched(&player, 2);
}
