//! Puts several battles' turns into one message, and finds each one's answer.

use std::ops::Range;

use bytemuck::{bytes_of, pod_read_unaligned};
use tankard_java_shim::layout::{Header, Lane, Record};

use super::views::put;

/// Adds a [`Lane`] record, whose payload `write` adds.
#[inline]
pub fn put_lane(message: &mut Vec<u8>, index: usize, write: impl FnOnce(&mut Vec<u8>)) {
    let start = message.len();
    put(message, Lane { index: index as u64, heap_is_tight: 0 });
    let payload = message.len();
    write(message);
    let payload_len = u32::try_from(message.len() - payload).expect("a turn's records have limits");
    let header = Header { tag: Lane::TAG, payload_len };
    message[start..][..size_of::<Header>()].copy_from_slice(bytes_of(&header));
}

/// The record at `start` and the place of its payload, if it is this lane's record and is whole.
#[inline]
pub fn find_lane(answer: &[u8], start: usize, index: usize) -> Option<(Lane, Range<usize>)> {
    let (header, rest) = answer.get(start..)?.split_at_checked(size_of::<Header>())?;
    let (header, lane): (Header, Lane) =
        (pod_read_unaligned(header), pod_read_unaligned(rest.get(..size_of::<Lane>())?));
    let payload = start + size_of::<Header>() + size_of::<Lane>();
    let end = payload + header.payload_len as usize;
    (header.tag == Lane::TAG && lane.index == index as u64 && end <= answer.len())
        .then_some((lane, payload..end))
}
