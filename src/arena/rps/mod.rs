use super::Failure;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn run(self, _seed: u64) -> Result<(), Failure> {
        match self {}
    }
}
