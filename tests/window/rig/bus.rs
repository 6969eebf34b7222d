//! A session bus of the test's own, and a screen reader's side of the real AT-SPI on it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};

use zbus::blocking::{Connection, MessageIterator, Proxy, connection};
use zbus::zvariant::{OwnedObjectPath, Structure};

use super::game::Home;
use super::{Process, skip, wait_for};

const LAUNCHER: &str = "/usr/libexec/at-spi-bus-launcher";

/// It starts no services by itself, so it has only those that the test gives it.
const CONFIG: &str = r#"<busconfig><type>session</type><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy><listen>ADDRESS</listen></busconfig>"#;

pub struct Bus {
    pub address: String,
    _daemon: Process,
}

impl Bus {
    /// `None` means that the test is to be skipped.
    pub fn new(home: &Home) -> Option<Self> {
        let (config, address) = (home.path("bus.conf"), format!("unix:path={}", home.path("bus").display()));
        std::fs::write(&config, CONFIG.replace("ADDRESS", &address)).unwrap();
        let mut command = Command::new("dbus-daemon");
        command.args(["--nofork", "--print-address", "--config-file"]).arg(config).stdout(Stdio::piped());
        let mut daemon = Process(command.spawn().ok().or_else(|| skip("dbus"))?);
        BufReader::new(daemon.0.stdout.as_mut().unwrap())
            .lines()
            .next()
            .expect("the bus failed to start")
            .unwrap();
        Some(Self { address, _daemon: daemon })
    }

    pub fn connect(&self) -> connection::Builder<'static> {
        connection::Builder::address(self.address.as_str()).unwrap()
    }

    /// Makes `command` use this bus.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DBUS_SESSION_BUS_ADDRESS", &self.address)
    }
}

/// A node of the tree: its owner's name on the bus, and its path.
type Node = (String, OwnedObjectPath);

pub struct ScreenReader {
    connection: Connection,
    heard: Arc<Mutex<Vec<String>>>,
    _launcher: Process,
}

impl ScreenReader {
    /// Starts the accessibility bus, and says that a screen reader is on. `None` skips the test.
    pub fn new(bus: &Bus, home: &Home) -> Option<Self> {
        let mut command = Command::new(LAUNCHER);
        command.env_clear().env("GSETTINGS_BACKEND", "memory").stdout(Stdio::null()).stderr(Stdio::null());
        command.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home.path(""))));
        let launcher = Process(bus.host(&mut command).spawn().ok().or_else(|| skip("at-spi2-core"))?);

        let session = bus.connect().build().unwrap();
        let launcher_as =
            |interface| Proxy::new(&session, "org.a11y.Bus", "/org/a11y/bus", interface).unwrap();
        let address: String =
            wait_for("the accessibility bus", || launcher_as("org.a11y.Bus").call("GetAddress", &()).ok());
        for property in ["IsEnabled", "ScreenReaderEnabled"] {
            launcher_as("org.a11y.Status").set_property(property, true).unwrap();
        }
        let connection = connection::Builder::address(address.as_str()).unwrap().build().unwrap();

        let rule = "type='signal',interface='org.a11y.atspi.Event.Object',member='Announcement'";
        let announcements = MessageIterator::for_match_rule(rule, &connection, None).unwrap();
        let heard = Arc::new(Mutex::new(Vec::new()));
        let ear = Arc::clone(&heard);
        std::thread::spawn(move || {
            for message in announcements.map_while(Result::ok) {
                let body = message.body();
                let words: String =
                    body.deserialize::<Structure>().unwrap().fields()[3].downcast_ref().unwrap();
                ear.lock().unwrap().push(words);
            }
        });
        Some(Self { connection, heard, _launcher: launcher })
    }

    /// The role and the name of every node.
    pub fn tree(&self) -> Vec<(u32, String)> {
        let described = |node: Node| {
            let accessible = self.proxy(&node, "Accessible");
            Some((accessible.call("GetRole", &()).ok()?, accessible.get_property("Name").ok()?))
        };
        self.nodes().into_iter().filter_map(described).collect()
    }

    /// Waits for a node with this name, and presses it.
    #[track_caller]
    pub fn press(&self, name: &str) {
        let is_it = |node: &Node| {
            self.proxy(node, "Accessible").get_property::<String>("Name").is_ok_and(|it| it == name)
        };
        let node = wait_for(name, || self.nodes().into_iter().find(is_it));
        assert!(self.proxy(&node, "Action").call::<_, _, bool>("DoAction", &0).unwrap());
    }

    /// Waits until these words are announced, and forgets them and all before them.
    #[track_caller]
    pub fn hear(&self, words: &str) {
        wait_for(words, || {
            let mut heard = self.heard.lock().unwrap();
            let place = heard.iter().position(|it| it == words)?;
            heard.drain(..=place).next()
        });
    }

    fn nodes(&self) -> Vec<Node> {
        let desktop =
            ("org.a11y.atspi.Registry".to_owned(), "/org/a11y/atspi/accessible/root".try_into().unwrap());
        let (mut nodes, mut next) = (vec![desktop], 0);
        while let Some(node) = nodes.get(next) {
            let children: zbus::Result<Vec<Node>> = self.proxy(node, "Accessible").call("GetChildren", &());
            nodes.extend(children.unwrap_or_default());
            next += 1;
        }
        nodes.split_off(1)
    }

    fn proxy(&self, (owner, path): &Node, interface: &str) -> Proxy<'static> {
        let builder = zbus::blocking::proxy::Builder::new(&self.connection)
            .cache_properties(zbus::proxy::CacheProperties::No);
        let builder = builder.destination(owner.clone()).unwrap().path(path.clone()).unwrap();
        builder.interface(format!("org.a11y.atspi.{interface}")).unwrap().build().unwrap()
    }
}
