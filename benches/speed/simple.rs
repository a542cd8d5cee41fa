//! Rust bots that do about as much as Walls and SpinBot.

use std::f64::consts::FRAC_PI_2;

use tankard::Entrant;
use tankard::bot::{BotFactory, Event, Tank};

fn fire_on_sight(tank: &mut Tank, power: f64) {
    if tank.events().any(|event| matches!(event, Event::Scanned(_))) {
        tank.fire(power);
    }
}

/// Drives along the walls with its gun pointing inward.
pub fn patroller() -> Entrant {
    let turn = |tank: &mut Tank| {
        if tank.time() == 0 {
            tank.turn_body(-(tank.heading() % FRAC_PI_2));
            tank.turn_gun(FRAC_PI_2);
        } else if tank.events().any(|event| matches!(event, Event::HitWall { .. })) {
            tank.turn_body(FRAC_PI_2);
        }
        tank.drive(if tank.remaining().body_turn == 0.0 { 1000.0 } else { 0.0 });
        fire_on_sight(tank, 2.0);
    };
    Entrant::rust("simple.Patroller", BotFactory::new(move || turn))
}

/// Drives in circles.
pub fn circler() -> Entrant {
    let turn = |tank: &mut Tank| {
        tank.set_max_velocity(5.0);
        tank.turn_body(1.0);
        tank.drive(1000.0);
        fire_on_sight(tank, 3.0);
    };
    Entrant::rust("simple.Circler", BotFactory::new(move || turn))
}
