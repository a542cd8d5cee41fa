package tankard.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The memory shared with the engine, read and written as the records of {@link Layout}. */
final class Mailbox {
  private final ByteBuffer in;
  private final ByteBuffer out;
  private int received;

  /** Where the record that is being read starts. */
  private int record;

  private int written;

  Mailbox(ByteBuffer in, ByteBuffer out) {
    this.in = in.order(ByteOrder.nativeOrder());
    this.out = out.order(ByteOrder.nativeOrder());
  }

  /** Posts this many bytes, if any, then waits for the next message and returns its length. */
  private static native int exchange(int length);

  /** Posts this many bytes, and does not wait. */
  private static native void post(int length);

  /** Posts the answer and sleeps until the engine's next message. */
  void sendAndReceive() {
    received = exchange(written);
    record = 0;
  }

  void send() {
    post(written);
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
