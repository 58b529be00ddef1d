//! Declares a family of named things, so that a new member is one line.

/// Declares an enum with `ALL`, `name` and `from_name`; and `entry`, if its rows have data.
#[macro_export]
macro_rules! table {
    (
        $(#[$meta:meta])*
        pub enum $family:ident: $entry:ty {
            $($(#[$member_meta:meta])* $member:ident = $name:literal => $value:expr,)*
        }
    ) => {
        $crate::table! {
            $(#[$meta])*
            pub enum $family {
                $($(#[$member_meta])* $member = $name,)*
            }
        }

        impl $family {
            pub(crate) fn entry(self) -> $entry {
                match self {
                    $(Self::$member => $value,)*
                }
            }
        }
    };
    (
        $(#[$meta:meta])*
        pub enum $family:ident {
            $($(#[$member_meta:meta])* $member:ident = $name:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $family {
            $($(#[$member_meta])* $member,)*
        }

        impl $family {
            /// Every one there is.
            pub const ALL: &'static [Self] = &[$(Self::$member),*];

            /// The name that users know it by.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$member => $name,)*
                }
            }

            /// The one with this name.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|member| member.name() == name)
            }
        }
    };
}
