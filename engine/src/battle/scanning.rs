//! Radar, and messages between teammates.

use super::Battle;
use crate::geometry::Sweep;
use crate::math::{atan2, hypot, relative_angle};
use crate::physics::MAX_QUEUED_EVENTS;
use crate::random::DeferredShuffle;
use crate::{Event, Message};

impl Battle {
    pub(super) fn scan_and_send(&mut self) {
        self.in_random_order(self.robots.len(), |battle, index| {
            battle.scratch.sightings[index] = battle.random.defer_shuffle(battle.robots.len());
            if !battle.robots[index].life.messages.is_empty() && battle.robots[index].is_alive() {
                battle.send_messages(index);
            }
        });
        // No scan affects another, and the processor predicts a fixed order better.
        for index in 0..self.robots.len() {
            if self.robots[index].is_alive() {
                self.scan(index, self.scratch.sightings[index].clone());
            }
        }
    }

    #[inline]
    fn scan(&mut self, index: usize, others: DeferredShuffle) {
        let robot = &mut self.robots[index];
        let scans = std::mem::take(&mut robot.life.will_scan);
        robot.radar_followed_gun =
            scans && robot.life.radar_was_on_gun && robot.gun_heading == robot.radar_heading;
        if scans && !robot.droid {
            let sweep =
                Sweep::new(robot.position, robot.life.previous_radar_heading, robot.radar_heading);
            self.for_each_touched(
                index,
                others,
                |other| sweep.sees(&other.hitbox),
                |battle, other| battle.report_scan(index, other),
            );
        }
    }

    fn report_scan(&mut self, index: usize, other: usize) {
        let (robot, seen) = (&self.robots[index], &self.robots[other]);
        let (dx, dy) = (seen.position.x - robot.position.x, seen.position.y - robot.position.y);
        let event = Event::Scanned {
            name: self.name_seen_by(index, other),
            energy: seen.life.energy,
            bearing: relative_angle(atan2(dx, dy) - robot.heading),
            distance: hypot(dx, dy),
            heading: seen.heading,
            velocity: seen.life.velocity,
            sentry: seen.sentry,
        };
        self.robots[index].tell(event);
    }

    /// Letters stay among the standing commands, so a robot that stops answering keeps sending them.
    fn send_messages(&mut self, sender: usize) {
        let messages = std::mem::take(&mut self.robots[sender].life.messages);
        for member in
            self.roster.side_of(sender).filter(|&member| self.roster.are_teammates(sender, member))
        {
            let (info, robot) = (&self.roster.robots()[member], &mut self.robots[member]);
            if !robot.is_alive() || !robot.is_running() {
                continue;
            }
            let addressed = messages.iter().filter(|letter| match &letter.to {
                Some(start) => info.name.starts_with(start) || info.class_name.starts_with(start),
                None => member != sender,
            });
            let room = MAX_QUEUED_EVENTS - robot.mail.messages.len();
            robot.mail.messages.extend(
                addressed.take(room).map(|letter| Message { sender, body: letter.body.clone() }),
            );
        }
        self.robots[sender].life.messages = messages;
    }
}
