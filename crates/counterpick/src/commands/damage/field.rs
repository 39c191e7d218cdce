//! The field and its two sides, as a caller describes them.

use serde::Deserialize;

/// What surrounds the two Pokémon.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    rename_all = "camelCase",
    expecting = "an object"
)]
#[non_exhaustive]
pub struct Field {
    /// `Singles` or `Doubles`.
    pub game_type: Option<String>,
    /// `Sun`, `Rain`, `Sand`, `Hail`, `Snow`, `Harsh Sunshine`, `Heavy Rain` or `Strong Winds`.
    pub weather: Option<String>,
    /// `Electric`, `Grassy`, `Misty` or `Psychic`.
    pub terrain: Option<String>,
    /// Gravity.
    pub is_gravity: bool,
    /// Magic Room.
    pub is_magic_room: bool,
    /// Wonder Room.
    pub is_wonder_room: bool,
    /// Mud Sport.
    pub is_mud_sport: bool,
    /// Water Sport.
    pub is_water_sport: bool,
    /// A bystander has Aura Break.
    pub is_aura_break: bool,
    /// A bystander has Fairy Aura.
    pub is_fairy_aura: bool,
    /// A bystander has Dark Aura.
    pub is_dark_aura: bool,
    /// A bystander has Beads of Ruin.
    pub is_beads_of_ruin: bool,
    /// A bystander has Sword of Ruin.
    pub is_sword_of_ruin: bool,
    /// A bystander has Tablets of Ruin.
    pub is_tablets_of_ruin: bool,
    /// A bystander has Vessel of Ruin.
    pub is_vessel_of_ruin: bool,
    /// The attacker's side.
    pub attacker_side: Side,
    /// The defender's side.
    pub defender_side: Side,
}

/// One Pokémon's side of the field, its ally's help and its own passing conditions.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    rename_all = "camelCase",
    expecting = "an object"
)]
#[non_exhaustive]
pub struct Side {
    /// Reflect.
    pub is_reflect: bool,
    /// Light Screen.
    pub is_light_screen: bool,
    /// Aurora Veil.
    pub is_aurora_veil: bool,
    /// Tailwind.
    pub is_tailwind: bool,
    /// It has used Protect.
    pub is_protected: bool,
    /// It is under Foresight.
    pub is_foresight: bool,
    /// It has used Charge.
    pub is_charge: bool,
    /// It has used Power Trick.
    pub is_power_trick: bool,
    /// It is under Tar Shot.
    pub is_tar_shot: bool,
    /// It is under Magnet Rise.
    pub is_magnet_rise: bool,
    /// It is under Smack Down.
    pub is_smacked_down: bool,
    /// It is under Miracle Eye.
    pub is_miracle_eye: bool,
    /// It is under Gastro Acid.
    pub is_gastro_acid: bool,
    /// It is under Embargo.
    pub is_embargo: bool,
    /// It has used Minimize.
    pub is_minimized: bool,
    /// It has used Defense Curl.
    pub is_defense_curl: bool,
    /// It has just used Glaive Rush.
    pub is_glaive_rush: bool,
    /// It is in the middle of Dig, and the move is taken to reach it.
    pub is_digging: bool,
    /// The same for Dive.
    pub is_diving: bool,
    /// The same for Fly.
    pub is_flying: bool,
    /// Lucky Chant.
    pub is_lucky_chant: bool,
    /// Its ally has used Helping Hand.
    pub is_helping_hand: bool,
    /// Its ally has Flower Gift.
    pub is_flower_gift: bool,
    /// Its ally has Friend Guard.
    pub is_friend_guard: bool,
    /// Its ally has Battery.
    pub is_battery: bool,
    /// Its ally has Power Spot.
    pub is_power_spot: bool,
    /// Its ally has Steely Spirit.
    pub is_steely_spirit: bool,
    /// `in` or `out`.
    pub is_switching: Option<String>,
    /// It came in on Stealth Rock.
    #[serde(rename = "isSR")]
    pub is_stealth_rock: bool,
    /// The layers of Spikes that it came in on.
    pub spikes: u8,
    /// It came in on G-Max Steelsurge.
    pub steelsurge: bool,
    /// It is under Leech Seed.
    pub is_seeded: bool,
    /// It is under Salt Cure.
    pub is_salt_cured: bool,
    /// It is under Nightmare.
    pub is_nightmared: bool,
    /// It is under G-Max Vine Lash.
    pub vinelash: bool,
    /// It is under G-Max Wildfire.
    pub wildfire: bool,
    /// It is under G-Max Cannonade.
    pub cannonade: bool,
    /// It is under G-Max Volcalith.
    pub volcalith: bool,
}
