//! The real binary's `replay` and `export`, as a script meets them.

use std::fs;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const WIN: &str = include_str!("../fixtures/version-1/win-player-1-row.ttt");
const CLICKED: &str = include_str!("../fixtures/version-1/clicked-game.ttt");
const TWO_GAMES: &str = include_str!("../fixtures/version-1/two-games-on-one-page.ttt");

/// A board, an X in the middle, and another X in the same square. The last drawn comes first in the file.
const INKML: &str = r#"<ink xmlns="http://www.w3.org/2003/InkML">
<trace timeOffset="9000">13 13, 17 17</trace><trace timeOffset="9600">17 13, 13 17</trace>
<trace>10 0, 10 30</trace><trace>20 0, 20 30</trace><trace>0 10, 30 10</trace><trace>0 20, 30.5 20</trace>
<trace timeOffset="4000">12 12, 18 18</trace><trace timeOffset="4600">18 12, 12 18</trace>
</ink>
"#;

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        Self(folder)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ink-tac-toe"));
        command.args(arguments).current_dir(&self.0).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// The exit status, and what was printed on standard output and on standard error.
    fn run(&self, arguments: &[&str]) -> (i32, String, String) {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    }

    fn report(&self, name: &str) -> Value {
        self.run(&["replay", "--json", name]).1.parse().unwrap()
    }
}

fn report_on(bytes: impl AsRef<[u8]>) -> Value {
    Folder::with(&[("GAME.TXT", bytes.as_ref())]).report("GAME.TXT")
}

#[test]
fn json_describes_the_file_as_written_and_its_last_game() {
    let expected = json!({
        "file": "GAME.TXT", "strokes": 8, "bounds": [0.0, 0.0, 30.5, 30.0], "board": true, "cells": "....X....",
        "outcome": "playing", "line": null, "status": "Player 2's move:",
        "rows": 3, "columns": 3, "kept": 6,
        "games": [{"rules": "three-in-a-row", "rows": 3, "columns": 3, "cells": "....X....", "outcome": "playing"}],
        "rules": "three-in-a-row", "allowed": [0, 1, 2, 3, 5, 6, 7, 8],
        "errors": [{"kind": "occupied", "stroke": 0, "message": "That square is taken. Put your O in an empty one."}],
    });
    assert_eq!(report_on(INKML), expected);
}

#[test]
fn a_suggestion_is_a_levels_next_move_and_null_when_there_is_none() {
    let folder = Folder::with(&[("on", INKML.as_bytes()), ("won", WIN.as_bytes()), ("blank", b"<ink/>")]);
    let suggestion = |file, seed: u32| {
        let printed =
            folder.run(&["replay", "--json", "--suggest", "perfect", "--seed", &seed.to_string(), file]);
        printed.1.parse::<Value>().unwrap().get("suggestion").unwrap().as_u64()
    };
    let corners = [1, 2, 3, 4].map(|seed| suggestion("on", seed).unwrap());
    assert!(corners.iter().all(|cell| [0, 2, 6, 8].contains(cell)), "{corners:?}");
    assert_eq!(
        [suggestion("on", 1), suggestion("won", 1), suggestion("blank", 1)],
        [Some(corners[0]), None, None]
    );
    let transcript = folder.run(&["replay", "--suggest", "perfect", "--seed", "1", "on"]).1;
    assert!(transcript.contains(&format!("would play cell {}.", corners[0])), "{transcript}");
    assert_eq!(folder.run(&["replay", "--suggest", "human", "on"]).0, 2);
    assert_eq!(folder.run(&["replay", "--seed", "1", "on"]).0, 2);
}

#[test]
fn each_outcome_has_its_name() {
    for (text, outcome, line) in [
        (WIN, "o-won", json!([3, 4, 5])),
        (include_str!("../fixtures/version-1/win-player-2-column.ttt"), "x-won", json!([1, 4, 7])),
        (include_str!("../fixtures/version-1/tie.ttt"), "tie", json!(null)),
        ("<ink/>", "no-board", json!(null)),
    ] {
        let report = report_on(text);
        assert_eq!((&report["outcome"], &report["line"]), (&json!(outcome), &line));
    }
}

#[test]
fn a_refused_click_has_no_stroke() {
    assert_eq!(report_on(CLICKED)["errors"][0].get("stroke"), Some(&json!(null)));
}

#[test]
fn the_transcript_tells_the_moves_and_shows_the_board() {
    let (status, printed, _) = Folder::with(&[("a.ttt", WIN.as_bytes())]).run(&["replay", "a.ttt"]);
    assert!(
        status == 0 && printed.contains("s  X in cell 1\n") && printed.contains("O | O | O"),
        "{printed}"
    );
    assert!(printed.ends_with("Player 1 won!\n"));
}

#[test]
fn a_file_that_cannot_be_read_fails_alone() {
    let folder = Folder::with(&[
        ("a.ttt", WIN.as_bytes()),
        ("empty.INKML", b""),
        ("photo.png", b"\x89PNG\r\n\x1a\n\0"),
    ]);
    let names = ["no \"such\" <file>\n", "empty.INKML", "photo.png", ".", "a.ttt"];
    let (status, printed, _) = folder.run(&[&["replay", "--json"], &names[..]].concat());
    let reports: Vec<Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(reports.iter().map(|report| report["file"].as_str().unwrap()).collect::<Vec<_>>(), names);
    assert!(status == 1 && reports[..4].iter().all(|report| report["failure"].is_string()));
    assert_eq!(reports[4]["outcome"], "o-won");
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let folder = Folder::with(&[]);
    fs::File::create(folder.0.path().join("huge.ttt")).unwrap().set_len(1 << 30).unwrap();
    assert_eq!(folder.report("huge.ttt")["failure"], "past the limit of 67108864 bytes");
}

#[test]
fn stored_rulings_stand_and_check_reports_where_they_differ() {
    let corrected = WIN.replace(r#""mark":"O","cell":5"#, r#""mark":"O","cell":8"#);
    let folder = Folder::with(&[("a.ttt", corrected.as_bytes())]);
    assert_eq!(
        (folder.run(&["replay", "a.ttt"]).0, &folder.report("a.ttt")["cells"]),
        (0, &json!("XX.OO...O"))
    );
    let (status, printed, _) = folder.run(&["replay", "--check", "a.ttt"]);
    assert!(
        status == 1 && printed.contains(r#"stored "O in cell 8" for strokes [10], but now "O in cell 5""#),
        "{printed}"
    );
}

#[test]
fn ink_and_clicks_with_no_stored_ruling_are_refereed() {
    for text in [WIN, CLICKED, include_str!("../fixtures/version-1/against-the-computer.ttt")] {
        let is_kept = |line: &&str| !line.starts_with(r#"{"ruling"#) || line.contains(r#""by":"computer""#);
        assert_eq!(report_on(text.lines().filter(is_kept).collect::<Vec<_>>().join("\n")), report_on(text));
    }
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    for text in [WIN, INKML] {
        let marked = format!("\u{feff}{text}");
        let variants: [Vec<u8>; 6] = [
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.replace('\n', "\r\n").into(),
            format!("\n{}", text.replace('\n', " \n\n")).into(),
            text.trim_end().into(),
        ];
        for variant in variants {
            assert_eq!(report_on(variant), report_on(text));
        }
    }
}

#[test]
fn export_writes_each_format_and_never_over_a_game() {
    let folder = Folder::with(&[("a.ttt", WIN.as_bytes()), ("a.inkml", INKML.as_bytes())]);
    for (name, opening) in [
        ("b.PNG", &b"\x89PNG"[..]),
        ("b.svg", b"<svg"),
        ("b.pdf", b"%PDF"),
        ("b.inkml", b"<?xml"),
        ("b.ttt", b"{\"format"),
    ] {
        assert_eq!(folder.run(&["export", "a.ttt", name]).0, 0);
        assert!(fs::read(folder.0.path().join(name)).unwrap().starts_with(opening));
    }
    assert_eq!(folder.report("b.inkml")["cells"], folder.report("a.ttt")["cells"]);
    for (file, out) in
        [("a.inkml", "a.ttt"), ("a.inkml", "./a.inkml"), ("a.ttt", "nowhere/b.png"), ("none.ttt", "c.png")]
    {
        let (status, _, complaint) = folder.run(&["export", file, out]);
        assert!(status == 1 && complaint.lines().count() == 1, "{out}: {complaint}");
    }
    assert_eq!(fs::read_to_string(folder.0.path().join("a.inkml")).unwrap(), INKML);
}

#[test]
fn a_page_with_too_much_ink_for_a_picture_is_refused() {
    let scrawl =
        format!("<trace timeOffset='20000'>{}</trace></ink>", "-40 0, -40 30, -45 0, -45 30,".repeat(3000));
    let folder = Folder::with(&[("a.inkml", INKML.replace("</ink>", &scrawl).as_bytes())]);
    let (status, _, complaint) = folder.run(&["export", "a.inkml", "a.png"]);
    assert!(status == 1 && complaint.contains("past the limit"), "{complaint}");
}

#[test]
fn a_wrong_call_exits_with_2() {
    for call in [
        &["replay"][..],
        &["--opponent", "grandmaster"],
        &["export", "a.ttt", "a.gif"],
        &["--seed", "-1"],
        &["a", "b"],
        &["a", "--record", "b"],
    ] {
        assert_eq!(Folder::with(&[]).run(call).0, 2, "{call:?}");
    }
}

#[test]
fn record_refuses_a_file_that_exists() {
    let (status, _, complaint) = Folder::with(&[("a.ttt", WIN.as_bytes())]).run(&["--record", "a.ttt"]);
    assert!(status == 1 && complaint.contains("a.ttt: the file exists"), "{complaint}");
}

#[test]
fn help_has_examples_and_version_has_the_version() {
    let folder = Folder::with(&[]);
    assert!(folder.run(&["--help"]).1.contains("Examples:"));
    assert_eq!(folder.run(&["--version"]).1.trim(), concat!("ink-tac-toe ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn replay_ends_quietly_when_its_reader_goes_away() {
    let folder = Folder::with(&[("a.ttt", WIN.as_bytes())]);
    let mut command = folder.command(&[&["replay"], &["a.ttt"; 1000][..]].concat());
    let mut replay = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(replay.stdout.take());
    let Output { status, stderr, .. } = replay.wait_with_output().unwrap();
    assert_eq!((status.code(), stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn game_picks_one_of_a_files_games() {
    let folder = Folder::with(&[("a.ttt", TWO_GAMES.as_bytes())]);
    let games = folder.report("a.ttt")["games"].as_array().unwrap().clone();
    assert!(games.len() == 2 && games[0] != games[1]);
    for (number, game) in ["1", "2"].into_iter().zip(games) {
        let report: Value = folder.run(&["replay", "--json", "--game", number, "a.ttt"]).1.parse().unwrap();
        assert_eq!((&report["cells"], &report["outcome"]), (&game["cells"], &game["outcome"]));
        let (_, transcript, _) = folder.run(&["replay", "--game", number, "a.ttt"]);
        assert_eq!(
            transcript.matches(" in cell ").count(),
            9 - game["cells"].as_str().unwrap().matches('.').count()
        );
        for out in ["ttt", "inkml"].map(|extension| format!("{number}.{extension}")) {
            assert_eq!(folder.run(&["export", "--game", number, "a.ttt", &out]).0, 0);
            assert_eq!(folder.report(&out)["games"], json!([game]));
            assert_eq!(folder.run(&["replay", "--check", &out]).0, 0);
        }
    }
    for call in [&["replay", "--game", "3", "a.ttt"][..], &["export", "--game", "3", "a.ttt", "b.png"]] {
        let (status, _, complaint) = folder.run(call);
        assert!(status == 1 && complaint.contains("there is no game 3: the file has 2"), "{complaint}");
    }
    let (status, _, complaint) = folder.run(&["replay", "--game", "0", "a.ttt"]);
    assert!(status == 2 && complaint.contains("counted from 1"), "{complaint}");
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let steering = "\u{1b}]0;title\u{7}\u{9b}2J\u{7f}";
    let quoted = json!(steering).to_string();
    let header = WIN.lines().next().unwrap();
    let refusal = format!(r#"{{"refused":{{"kind":"occupied","message":{quoted}}}}}"#);
    let contents = [
        format!("{header}\n{{{quoted}:1}}\n"),
        format!("{header}\n{{\"ruling\":{{\"at\":0,\"strokes\":[],\"verdict\":{refusal}}}}}\n"),
        format!("<ink><trace>1 {steering}</trace></ink>"),
    ];
    // Windows allows none of these in a name.
    let name = if cfg!(windows) { "a.ttt".to_owned() } else { format!("{steering}.ttt") };
    for content in contents {
        let folder = Folder::with(&[(&name, content.as_bytes())]);
        let calls = [
            &["replay", &name][..],
            &["replay", "--json", &name],
            &["export", &name, &name],
            &["export", &name, steering],
            &["--opponent", steering],
            &[&name],
        ];
        // A file that opens would bring up a window, on systems that always have a screen.
        let opens = folder.run(&["replay", &name]).0 == 0;
        for call in &calls[..calls.len() - usize::from(opens)] {
            let (_, printed, complaint) = folder.run(call);
            let all = printed + &complaint;
            assert!(
                !all.is_empty() && !all.replace('\n', "").contains(char::is_control),
                "{call:?}: {all:?}"
            );
        }
        assert_eq!(folder.report(&name)["file"], name);
    }
}

#[test]
fn a_recording_that_a_json_tool_has_laid_out_opens() {
    let pretty = |text: &str| -> String {
        text.lines().map(|line| format!("{:#}\n", line.parse::<Value>().unwrap())).collect()
    };
    let folder = Folder::with(&[("old.ttt", WIN.as_bytes())]);
    folder.run(&["export", "old.ttt", "new.ttt"]);
    for text in [WIN.to_owned(), fs::read_to_string(folder.0.path().join("new.ttt")).unwrap()] {
        for variant in [pretty(&text), pretty(&text).replace('\n', "\r\n"), text.replace('\n', "\r")] {
            assert_eq!(report_on(variant), report_on(&text));
        }
        let damaged = pretty(&text).replacen("\"tool\"", "\"tol\"", 1);
        let line = 1 + damaged.lines().position(|line| line.contains("\"tol\"")).unwrap();
        let failure = report_on(damaged)["failure"].to_string();
        assert!(failure.contains(&format!("line {line}: damaged record")), "{failure}");
        let array = format!("[{}]", text.lines().collect::<Vec<_>>().join(","));
        assert!(report_on(array)["failure"].to_string().contains("one JSON array"));
    }
    let corrected = WIN.replace(r#""mark":"O","cell":5"#, r#""mark":"O","cell":8"#);
    for variant in [pretty(&corrected), corrected.replace('\n', "\r")] {
        let (_, printed, _) =
            Folder::with(&[("a", variant.as_bytes())]).run(&["replay", "--check", "--json", "a"]);
        let report: Value = printed.parse().unwrap();
        assert_eq!(report["differences"][0]["stored"]["verdict"]["move"]["cell"], 8);
    }
}

#[test]
fn a_mistyped_subcommand_suggests_the_right_one_unless_it_names_a_file() {
    let folder = Folder::with(&[("exports", b"neither")]);
    for (call, meant) in [(&["repaly", "--json", "a.ttt"][..], "'replay'"), (&["exprot"], "'export'")] {
        let (status, _, complaint) = folder.run(call);
        assert!(status == 2 && complaint.contains(meant), "{complaint}");
    }
    for name in ["exports", "replay.ttt", "missing"] {
        let (status, _, complaint) = folder.run(&[name]);
        assert!(status == 1 && complaint.contains(&format!("{name}: ")), "{complaint}");
    }
}

#[test]
fn the_manual_and_the_completions_know_the_subcommands_flags() {
    for what in ["man", "bash", "zsh", "fish", "powershell"] {
        let (status, printed, _) = Folder::with(&[]).run(&["--generate", what]);
        assert!(status == 0 && printed.contains("json") && printed.contains("opponent"), "{what}");
    }
}

#[test]
fn a_recording_that_was_edited_by_hand_is_told_what_is_wrong() {
    for (text, why) in [
        (format!("# my game\n{WIN}"), "line 1: a recording's first line must be a header such as {"),
        (WIN.replacen(":1}", ":\"1\"}", 1), "line 1: a recording's first line must be a header"),
        (
            WIN.replacen("]]}}", "]]},\"remark\":1}", 1),
            "line 2: damaged record: expected an object with exactly one key",
        ),
    ] {
        let report = report_on(text);
        assert!(report["failure"].as_str().unwrap().starts_with(why), "{report}");
    }
}

#[test]
fn a_game_is_cut_out_as_played_with_its_notes_and_mistakes() {
    let match_with_tally = include_bytes!("../fixtures/a-match-with-a-tally.ttt");
    let refused = include_bytes!("../fixtures/refused-game-over.ttt");
    let folder = Folder::with(&[("match.ttt", match_with_tally), ("refused.ttt", refused)]);
    let cut = |game: &str, file: &str, out: &str| {
        assert_eq!(folder.run(&["export", "--game", game, "--as-played", file, out]).0, 0);
        assert_eq!(folder.run(&["replay", "--check", out]).0, 0);
        folder.report(out)
    };
    let (whole, second) = (folder.report("match.ttt"), cut("2", "match.ttt", "second.ttt"));
    assert_eq!(second["games"], json!([whole["games"][1]]));
    folder.run(&["export", "--game", "2", "match.ttt", "bare.ttt"]);
    assert!(second["kept"].as_u64() > folder.report("bare.ttt")["kept"].as_u64());
    assert_eq!(cut("1", "refused.ttt", "first.ttt")["errors"][0]["kind"], "game-over");
}

#[test]
fn measures_are_printed_under_every_ruling_on_ink() {
    let (_, printed, _) = Folder::with(&[("game", INKML.as_bytes())]).run(&["replay", "--measures", "game"]);
    let after = |words: &str| printed.lines().skip_while(|line| !line.contains(words)).nth(1).unwrap().trim();
    assert!(after("a board of 3 by 3").contains("unevenness 0.0"), "{printed}");
    assert!(after("X in cell 4").ends_with("as an X, fault 0.00"), "{printed}");
    assert!(after("part of a mark").starts_with("strokes ["), "{printed}");
}
