//! Whether a folder in a container will outlast that container.

use std::path::Path;

/// It is taken to, where the system can't tell.
pub fn outlasts_container(folder: &Path) -> bool {
    let known = std::fs::read_to_string("/proc/self/mountinfo").ok().zip(folder.canonicalize().ok());
    known.is_none_or(|(mounts, folder)| is_on_a_lasting_mount(&mounts, &folder))
}

/// Each line of `mounts` is like `36 35 98:0 SOURCE MOUNT-POINT rw - TYPE DEVICE rw`, and a later one covers earlier ones.
fn is_on_a_lasting_mount(mounts: &str, folder: &Path) -> bool {
    let mounts = mounts.lines().filter_map(|line| {
        let (fields, rest) = line.split_once(" - ")?;
        let mut fields = fields.split(' ').skip(3);
        Some((fields.next()?, fields.next()?.replace(r"\040", " "), rest.split(' ').next()?))
    });
    let holder = mounts.filter(|mount| folder.starts_with(&mount.1)).max_by_key(|mount| mount.1.len());
    holder.is_some_and(|(source, point, kind)| point != "/" && kind != "tmpfs" && !is_anonymous(source))
}

/// An engine makes such a volume for each container that was given none, and names it at random.
fn is_anonymous(source: &str) -> bool {
    let name = source.trim_end_matches("/_data").rsplit('/').next().unwrap_or_default();
    name.len() == 64 && name.bytes().all(|byte| byte.is_ascii_hexdigit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lasts(source: &str, point: &str, kind: &str) -> bool {
        let mounts = format!(
            "1 0 0:5 / / rw - overlay overlay rw\n2 1 8:1 {source} {point} rw shared:1 - {kind} /dev/sda1 rw"
        );
        is_on_a_lasting_mount(&mounts, Path::new("/my data/parlour"))
    }

    #[test]
    fn only_a_named_volume_a_hosts_folder_or_a_disk_lasts() {
        for source in ["/var/lib/docker/volumes/parlour_data/_data", "/srv/parlour", "/"] {
            assert!(lasts(source, r"/my\040data", "ext4"), "{source}");
        }
        assert!(!lasts(
            &format!("/var/lib/docker/volumes/{}/_data", "3f".repeat(32)),
            r"/my\040data",
            "ext4"
        ));
        assert!(!lasts("/", r"/my\040data", "tmpfs"));
        assert!(!lasts("/srv/parlour", "/my", "ext4"));
    }
}
