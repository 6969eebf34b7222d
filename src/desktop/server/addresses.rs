//! Which of the machine's addresses a guest is likeliest to reach.

use std::net::IpAddr;

use crate::ui::is_private;

/// How the names of a VPN's, a container's and a virtual machine's adapters begin, in lower case.
const VIRTUAL: [&str; 16] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "vir",
    "vm",
    "wg",
];

/// The machine's IPv4 addresses, likeliest first.
pub fn of_this_machine() -> Vec<IpAddr> {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(adapters.iter().filter(|it| it.is_oper_up()).map(|it| (it.name.as_str(), it.ip())))
}

/// The one to listen on unasked, which is never one that the internet could reach.
pub fn usual(ranked: &[IpAddr]) -> Option<IpAddr> {
    ranked.iter().copied().find(is_private)
}

fn ranked<'a>(adapters: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    let mut adapters =
        Vec::from_iter(adapters.filter(|(_, address)| address.is_ipv4() && !address.is_loopback()));
    adapters.sort_by_key(|(name, address)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        // Homes use 192.168 and offices 10. Containers have made 172.16 their own.
        let range = ["192.168.", "10."].iter().position(|start| address.to_string().starts_with(start));
        (!is_private(address), is_virtual, range.is_none(), range)
    });
    adapters.into_iter().map(|(_, address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn usual_of(adapters: &[(&str, &str)]) -> Option<String> {
        let ranked = ranked(adapters.iter().map(|(name, address)| (*name, address.parse().unwrap())));
        usual(&ranked).map(|address| address.to_string())
    }

    #[test]
    fn a_real_network_goes_before_a_vpn_or_a_container() {
        let virtual_ones =
            [("docker0", "172.17.0.1"), ("wg0", "10.8.0.2"), ("vEthernet (WSL)", "192.168.80.1")];
        for real in [("wlan0", "192.168.1.20"), ("Ethernet", "10.1.2.3"), ("enp3s0", "172.20.0.9")] {
            assert_eq!(usual_of(&[&virtual_ones[..], &[real]].concat()).as_deref(), Some(real.1));
        }
        assert_eq!(usual_of(&[("eth0", "10.0.0.5"), ("wlan0", "192.168.0.5")]).unwrap(), "192.168.0.5");
    }

    #[test]
    fn no_public_address_is_ever_taken_unasked() {
        assert_eq!(usual_of(&[("lo", "127.0.0.1"), ("eth0", "203.0.113.7"), ("eth0", "2001:db8::7")]), None);
        assert_eq!(usual_of(&[("eth0", "203.0.113.7"), ("wg0", "10.8.0.2")]).unwrap(), "10.8.0.2");
    }
}
