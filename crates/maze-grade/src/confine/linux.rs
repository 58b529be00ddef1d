//! Giving up rights on Linux, for good.

use std::io;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{Rights, system_calls};

/// The first version of Landlock that stops signals.
const LANDLOCK: ABI = ABI::V6;

impl Rights {
    /// Confines this process, which must have one thread, and whatever it runs or starts.
    pub(crate) fn enforce(&self) -> io::Result<()> {
        for (resource, most) in [(Resource::Core, 0), (Resource::Fsize, self.largest_file)] {
            let most = Some(getrlimit(resource).maximum.map_or(most, |now| now.min(most)));
            setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        self.confine_thread()
    }

    pub(super) fn confine_thread(&self) -> io::Result<()> {
        self.apply_landlock().map_err(|error| match error {
            RulesetError::HandleAccesses(_) | RulesetError::Scope(_) => {
                io::Error::other("that needs Linux 6.12 or later, with Landlock switched on")
            }
            other => io::Error::other(other),
        })?;
        // Root's powers would get round the rest. Landlock has seen to it that they stay lost.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        system_calls::filter().map_err(io::Error::other)
    }

    fn apply_landlock(&self) -> Result<(), RulesetError> {
        let everything = AccessFs::from_all(LANDLOCK);
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(everything)?
            .handle_access(AccessNet::from_all(LANDLOCK))?
            .scope(Scope::from_all(LANDLOCK))?
            .create()?
            .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(LANDLOCK)))?
            .add_rules(path_beneath_rules(&self.listable, AccessFs::ReadDir))?
            .add_rules(path_beneath_rules(&self.writable, everything))?
            .add_rules(path_beneath_rules(["/dev/null"], everything))?
            .restrict_self()
            .map(drop)
    }
}
