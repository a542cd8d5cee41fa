//! Classic's limits on calls, events and messages.

use tankard_classic::Setup;

use crate::both::{assert_reported, conforming, probes, reported};

#[test]
fn the_queue_is_bounded_and_the_limit_on_calls_trips_once() {
    let battle = conforming(&Setup {
        rounds: 3,
        inactivity_time: 20,
        ..probes(&["Glutton", "SetterGlutton", "Idle"])
    });
    for robot in 0..2 {
        assert_reported(&battle, robot, &["calls made: 999", "calls made: 12000"]);
        assert!((250..300).contains(&reported(&battle, robot, "CustomEvent").len()));
    }
}

#[test]
fn messages_are_serialized_and_bounded() {
    let battle = conforming(&Setup { inactivity_time: 20, ..probes(&["Couriers", "Idle"]) });
    assert_reported(&battle, 0, &["sending 32000 worked", "sending 33000 threw IOException"]);
    assert_reported(&battle, 1, &["a parcel of 32000"]);
}
