//! The kinds of change: how much each matters, how a maintainer can soften it, and what users must do.

use serde::{Serialize, Serializer};

/// The part of the version that a change raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Bump {
    None,
    Patch,
    Minor,
    Major,
}

macro_rules! rules {
    ($($rule:ident: $bump:ident $(, $soften:literal, $advice:literal)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule { $($rule,)* }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            pub fn bump(self) -> Bump {
                match self { $(Self::$rule => Bump::$bump,)* }
            }

            /// For a breaking change: what its maintainer can do instead, and what its users have to.
            pub fn remedies(self) -> Option<(&'static str, &'static str)> {
                match self { $(Self::$rule => None$(.or(Some(($soften, $advice))))?,)* }
            }
        }
    };
}

rules! {
    ResourceRemoved: Major,
        "Keep it for a release with `deprecated`, or give its successor `renamed_from`.",
        "Before upgrading, destroy these resources, or drop them from the state with a `removed` block.";
    DataSourceRemoved: Major,
        "Keep it for a release with `deprecated`, or give its successor `renamed_from`.",
        "Remove it from the configuration.";
    IdentityChanged: Major,
        "Keep the argument's name with `name` or `renamed_from`. Else add a step under `upgrades`, without which Terraform cannot open stored identities.",
        "Use the new names in `import` blocks.";
    FieldRemoved: Major,
        "Keep it for a release with `deprecated`: by a correction with `add`, or under `extra`, if the spec has lost it.",
        "Remove it, and all references to it, from the configuration.";
    FieldRenamed: Major,
        "Keep the old name with `name`, or keep both with `renamed_from`.",
        "Use the new name.";
    TypeChanged: Major,
        "Keep the old type with `as` or a correction, or offer the new one under another name.",
        "Write it, and refer to it, as the new type.";
    NestingChanged: Major,
        "Keep the old nesting with `syntax` or `flatten`, or with `encode` and `decode` hooks.",
        "Write it, and refer to it, in the new form.";
    ListSetChanged: Major,
        "Keep it as it was with `set`. To ignore the order of a list of objects, give it a `key`.",
        "A set has no indexes: use `tolist` or a `for` expression. In a list, the order counts.";
    UnitChanged: Major,
        "Keep the old unit with `unit`, or offer the new one under another name.",
        "Convert the value to the new unit before the first plan.";
    MadeRequired: Major,
        "Give it a `default` or a `fallback`.",
        "Set it, to the value that the object has now.";
    NewRequiredField: Major,
        "Give it a `default` or a `fallback`, or `omit` it and send a value under `constants`.",
        "Set it, to the value that the object has now.";
    NewOwnedField: Major,
        "Give it `mode: kept`, so that leaving it out keeps the server's value.",
        "Set it to the value that the object has now, or the next apply clears it.";
    NewDefaultReplaces: Major,
        "Drop the `default`, and let the server choose.",
        "Set it to the value that the object has now, or a replacement gets the default.";
    MadeReadOnly: Major,
        "If the API still takes it, say so by a correction with `output_only: false`. Else keep it with `deprecated` under `extra`.",
        "Remove it from the configuration.";
    ServerFilledDropped: Major,
        "Keep `mode: kept`, and a `read` or `read_with` that finds the value.",
        "Set it if you rely on its value, as the server's no longer shows or stands.";
    DefaultChanged: Major,
        "Keep the old `default` or `fallback`, or none where there was none.",
        "Set it, where new objects are to get the value that they used to.";
    MinimumRaised: Major,
        "If the server takes smaller values still, drop the rule by a correction with `unconstrained`.",
        "Raise any value that is below the new minimum.";
    MaximumLowered: Major,
        "If the server takes larger values still, drop the rule by a correction with `unconstrained`.",
        "Lower any value that is above the new maximum.";
    PatternChanged: Major,
        "Leave the check to the server, by a correction with `unconstrained`.",
        "Check that the value matches the new pattern.";
    UniquenessAdded: Major,
        "Leave the check to the server, by a correction with `unconstrained`.",
        "Remove repeated items.";
    EnumValueRemoved: Major,
        "If it was renamed, show the old name with `values`. If the server takes it still, add it by a correction.",
        "Use one of the values that remain.";
    EquivalenceRemoved: Major,
        "Keep the `same_but_for`, `key`, `locality` or `same` hook.",
        "Write the value exactly as the server does.";
    NewExactlyOne: Major,
        "Give one of them a `default`.",
        "Set exactly one of them.";
    NewConflict: Major,
        "Drop the `excludes`, or warn for a release from a `validate` hook.",
        "Set only one of them.";
    MadeReplacing: Major,
        "Name a method that can change it with `update`, or guard the replacement with `replace_if`.",
        "Read each plan that changes it: the object may be replaced, or the change refused.";
    IdFormatChanged: Major,
        "Keep the old format with `id`, `id_separator` or `short_id`.",
        "Check whatever uses this resource's `id`.";
    ImportFormatChanged: Major,
        "Keep the old format with `id` or `id_separator`, or take both in an `import` hook.",
        "Rewrite the ids in `import` blocks.";
    SensitivityChanged: Major,
        "Keep it as it was with `sensitive`, unless it is a secret.",
        "Outputs that use a sensitive value need `sensitive = true`. One that is no longer sensitive shows in plans.";
    VariableChanged: Major,
        "Keep the old `variable`, or read it too in the `configure` hook.",
        "Set the argument, or its new variable.";
    MoveDropped: Major,
        "Keep the type under `moved_from`.",
        "Apply the `moved` block before upgrading.";
    ResourceAdded: Minor;
    DataSourceAdded: Minor;
    FieldAdded: Minor;
    SecretAdded: Minor;
    Renamed: Minor;
    Deprecated: Minor;
    StateUpgraded: Minor;
    Relaxed: Minor;
    Adjusted: Patch;
}

impl Rule {
    pub fn id(self) -> String {
        heck::AsKebabCase(format!("{self:?}")).to_string()
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.id())
    }
}
