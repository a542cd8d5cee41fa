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
            battle.scratch.scan_orders[index] = battle.random.defer_shuffle(battle.robots.len());
            if !battle.robots[index].round.messages.is_empty() && battle.robots[index].is_alive() {
                battle.send_messages(index);
            }
        });
        // No scan affects another, and the processor predicts a fixed order better.
        for index in 0..self.robots.len() {
            if self.robots[index].is_alive() {
                self.scan(index, self.scratch.scan_orders[index].clone());
            }
        }
    }

    #[inline]
    fn scan(&mut self, index: usize, others: DeferredShuffle) {
        let robot = &mut self.robots[index];
        let scans = std::mem::take(&mut robot.round.will_scan);
        robot.radar_followed_gun =
            scans && robot.round.radar_was_on_gun && robot.gun_heading == robot.radar_heading;
        if scans && !robot.droid {
            let sweep =
                Sweep::new(robot.position, robot.round.previous_radar_heading, robot.radar_heading);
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
            energy: seen.round.energy,
            bearing: relative_angle(atan2(dx, dy) - robot.heading),
            distance: hypot(dx, dy),
            heading: seen.heading,
            velocity: seen.round.velocity,
            sentry: seen.sentry,
        };
        self.robots[index].queue_event(event);
    }

    /// Delivers a robot's messages to its teammates. The messages stay among its standing commands,
    /// so a robot that stops answering keeps sending them.
    fn send_messages(&mut self, sender: usize) {
        let messages = std::mem::take(&mut self.robots[sender].round.messages);
        for member in self
            .roster
            .entrant_robots(sender)
            .filter(|&member| self.roster.are_teammates(sender, member))
        {
            let (info, robot) = (&self.roster.robots()[member], &mut self.robots[member]);
            if !robot.is_alive() || !robot.is_running() {
                continue;
            }
            let addressed = messages.iter().filter(|message| match &message.to {
                Some(start) => info.name.starts_with(start) || info.class_name.starts_with(start),
                None => member != sender,
            });
            let room = MAX_QUEUED_EVENTS - robot.inbox.messages.len();
            robot.inbox.messages.extend(
                addressed.take(room).map(|message| Message { sender, body: message.body.clone() }),
            );
        }
        self.robots[sender].round.messages = messages;
    }
}
