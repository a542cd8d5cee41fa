use tankard::bot::{Bot, Tank};
use tankard::parts::{Enemy, LinearGun, drive_along, lock_radar, orbit, shoot, smooth};

/// What `examples/tune.rs` searches over.
#[derive(Clone, Copy, Debug)]
pub struct Params {
    pub power: f64,
    /// The chance of turning back, in each turn.
    pub reversal: f64,
}

impl Default for Params {
    fn default() -> Params {
        Params { power: 2.0, reversal: 0.04 }
    }
}

/// Circles its enemy and leads its shots. One value plays the whole battle.
#[derive(Default)]
pub struct MyBot {
    params: Params,
    enemy: Option<Enemy>,
    clockwise: bool,
}

impl MyBot {
    pub fn new(params: Params) -> MyBot {
        MyBot { params, ..MyBot::default() }
    }
}

impl Bot for MyBot {
    fn start_round(&mut self, tank: &mut Tank) {
        tank.adjust_gun_for_body(true);
        tank.adjust_radar_for_gun(true);
        tank.adjust_radar_for_body(true);
        self.enemy = None;
    }

    fn turn(&mut self, tank: &mut Tank) {
        Enemy::track(&mut self.enemy, tank);
        lock_radar(tank, self.enemy.as_ref());
        let Some(enemy) = &self.enemy else { return };

        if tank.random().next_double() < self.params.reversal {
            self.clockwise = !self.clockwise;
        }
        let direction = if self.clockwise { 1.0 } else { -1.0 };
        let course = smooth(tank, orbit(enemy, direction), direction, 150.0);
        drive_along(tank, course, 100.0);

        shoot(tank, &mut LinearGun, enemy, self.params.power);
    }
}

#[test]
fn beats_a_head_on_gun() -> Result<(), tankard::Error> {
    let mine = tankard::bot::BotFactory::new(MyBot::default);
    let entrants = [
        tankard::Entrant::rust("MyBot", mine),
        // The path of a jar works here too.
        tankard::robot("rust.HeadOnShooter")?,
    ];
    let result = tankard::Arena::default().play(&entrants, &tankard::Settings::default())?;
    assert_eq!(result.incidents, []);
    assert_eq!(result.results[0].rank, 1);
    Ok(())
}
