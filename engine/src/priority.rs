//! Classic's default priorities of the engine's events. Robots are given the highest first.

macro_rules! priorities {
    ($($name:ident = $value:expr,)*) => {
        $(#[doc = "The priority of the event of this name."] pub const $name: i32 = $value;)*

        /// Each constant's name and value.
        pub const ALL: &[(&str, i32)] = &[$((stringify!($name), $name)),*];
    };
}

priorities! {
    ROUND_ENDED = 110,
    BATTLE_ENDED = 100,
    SKIPPED_TURN = 100,
    WIN = 100,
    MESSAGE = 75,
    ROBOT_DEATH = 70,
    BULLET_MISSED = 60,
    BULLET_HIT_BULLET = 55,
    BULLET_HIT = 50,
    HIT_ROBOT = 40,
    HIT_WALL = 30,
    HIT_BY_BULLET = 20,
    SCANNED_ROBOT = 10,
    DEATH = -1,
}
