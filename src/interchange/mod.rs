//! serde for the public types. Whatever is read goes through the same constructors as any other input.

mod boards;
mod coordinates;

/// Implements both traits for a type that is stored as a simpler one, whose way back gives a `Result`.
macro_rules! stored_as {
    ([$($generics:tt)*] $type:ty, $stored:ty, |$value:pat_param| $store:expr, |$read:pat_param| $restore:expr) => {
        impl<$($generics)*> serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                let stored: $stored = $store;
                stored.serialize(serializer)
            }
        }

        impl<'de, $($generics)*> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let $read = <$stored>::deserialize(deserializer)?;
                $restore.map_err(serde::de::Error::custom)
            }
        }
    };
}
use stored_as;
