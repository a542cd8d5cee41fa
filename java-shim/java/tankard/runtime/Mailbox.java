package tankard.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The memory shared with the engine, read and written as the records of {@link Layout}. */
final class Mailbox {
  /** The most that one lane may answer in a turn. A robot that needs more is played alone. */
  private static final int LANE_BYTES = 1 << 17;

  /** Whether this is one lane's part of the process's mailbox, which {@link Lanes} fills. */
  final boolean isInLane;

  private final ByteBuffer in;
  private final ByteBuffer out;
  private int received;

  /** Where the record that is being read starts. */
  private int record;

  private int written;

  Mailbox(ByteBuffer in, ByteBuffer out) {
    this(in, out, false);
  }

  private Mailbox(ByteBuffer in, ByteBuffer out, boolean isInLane) {
    this.isInLane = isInLane;
    this.in = in.order(ByteOrder.nativeOrder());
    this.out = out.order(ByteOrder.nativeOrder());
  }

  /** Posts this many bytes, if any, then waits for the next message and returns its length. */
  private static native int exchange(int length);

  /** Posts this many bytes, and does not wait. */
  private static native void post(int length);

  /** Posts the answer and sleeps until the engine's next message. */
  void sendAndReceive() {
    if (isInLane) {
      Continuations.suspend();
    } else {
      received = exchange(written);
      record = 0;
    }
  }

  void send() {
    if (!isInLane) {
      post(written);
    }
  }

  /** Makes a mailbox for one lane. It reads parts of this one's messages, and keeps its answers. */
  Mailbox newLane() {
    return new Mailbox(in, ByteBuffer.allocateDirect(LANE_BYTES), true);
  }

  /**
   * Hands the payload of the next {@code Lane} record to that lane's mailbox, and moves past it.
   */
  void passTo(Mailbox lane) {
    lane.record = record + Layout.Lane.BYTES;
    lane.received = lane.record + in.getInt(record + Layout.Header.PAYLOAD_LEN);
    record = lane.received;
  }

  /** Adds a {@code Lane} record with what that lane's mailbox has written. */
  void addAnswerOf(Mailbox lane, int index) {
    int at = add(Layout.Lane.TAG, Layout.Lane.BYTES);
    out.putInt(at + Layout.Header.PAYLOAD_LEN, lane.written).putLong(at + Layout.Lane.INDEX, index);
    out.put(written, lane.out, 0, lane.written);
    written += lane.written;
  }

  void receive() {
    received = exchange(0);
    record = 0;
  }

  boolean hasRecord() {
    return record < received;
  }

  int tag() {
    return in.getInt(record + Layout.Header.TAG);
  }

  long getLong(int field) {
    return in.getLong(record + field);
  }

  int getInt(int field) {
    return (int) getLong(field);
  }

  double getDouble(int field) {
    return in.getDouble(record + field);
  }

  /** Moves past a record that has no payload. */
  void skip(int recordBytes) {
    record += recordBytes;
  }

  /** Returns the record's payload and moves past it. */
  byte[] takePayload(int recordBytes) {
    byte[] payload = new byte[in.getInt(record + Layout.Header.PAYLOAD_LEN)];
    in.get(record + recordBytes, payload);
    record += padded(recordBytes + payload.length);
    return payload;
  }

  String takeText(int recordBytes) {
    return new String(takePayload(recordBytes), StandardCharsets.UTF_8);
  }

  /** Starts the answer afresh. The fields of its first record, at 0, keep their values. */
  void rewind() {
    written = 0;
  }

  /** Adds a record and returns its offset, from which its fields are counted. */
  int add(int tag, int recordBytes) {
    int at = written;
    out.putInt(at + Layout.Header.TAG, tag).putInt(at + Layout.Header.PAYLOAD_LEN, 0);
    written += recordBytes;
    return at;
  }

  int add(int tag, int recordBytes, byte[] payload) {
    // Half is left for the records that have no payload.
    if (isInLane && written + payload.length > LANE_BYTES / 2) {
      Lanes.giveUp("its answer is too long");
    }
    int at = add(tag, recordBytes);
    out.putInt(at + Layout.Header.PAYLOAD_LEN, payload.length).put(written, payload);
    written += padded(payload.length);
    return at;
  }

  int add(int tag, int recordBytes, String text) {
    return add(tag, recordBytes, text.getBytes(StandardCharsets.UTF_8));
  }

  void addLabel(String label) {
    add(Layout.Label.TAG, Layout.Label.BYTES, label);
  }

  void putLong(int at, long value) {
    out.putLong(at, value);
  }

  void putDouble(int at, double value) {
    out.putDouble(at, value);
  }

  private static int padded(int bytes) {
    return (bytes + Layout.ALIGNMENT - 1) & -Layout.ALIGNMENT;
  }
}
