package tankard.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The memory shared with the engine, read and written as the records of {@link Layout}. Messages
 * are copied whole to and from arrays, since a buffer's getters are slow until they are optimised.
 * Offsets are in bytes.
 */
final class Mailbox {
  /** Where a header's two numbers lie within its word, on a little-endian machine. */
  private static final int TAG_SHIFT = Byte.SIZE * Layout.Header.TAG;

  private static final int LENGTH_SHIFT = Byte.SIZE * Layout.Header.PAYLOAD_LEN;

  /** Whether this is one lane's part of the process's mailbox, which {@link Lanes} fills. */
  final boolean isInLane;

  private final ByteBuffer in;
  private final LongBuffer inWords;
  private final LongBuffer outWords;
  private long[] message = new long[64];
  private long[] answer = new long[64];
  private int received;

  /** Where the record that is being read starts. */
  private int record;

  private int written;

  Mailbox(ByteBuffer in, ByteBuffer out) {
    isInLane = false;
    this.in = in;
    inWords = wordsOf(in);
    outWords = wordsOf(out);
  }

  /**
   * Makes a mailbox for one lane. It reads parts of the whole's messages, and keeps its answers.
   */
  Mailbox(Mailbox whole) {
    isInLane = true;
    in = whole.in;
    inWords = null;
    outWords = null;
  }

  private static LongBuffer wordsOf(ByteBuffer bytes) {
    return bytes.order(ByteOrder.nativeOrder()).asLongBuffer();
  }

  /** Posts this many bytes, if any, then waits for the next message and returns its length. */
  private static native int exchange(int length);

  /** Posts this many bytes, and does not wait. */
  private static native void post(int length);

  /** Posts the answer and sleeps until the engine's next message. */
  void sendAndReceive() {
    if (isInLane) {
      Lanes.suspend();
    } else {
      outWords.put(0, answer, 0, word(written));
      take(exchange(written));
    }
  }

  void send() {
    if (!isInLane) {
      outWords.put(0, answer, 0, word(written));
      post(written);
    }
  }

  void receive() {
    take(exchange(0));
  }

  private void take(int length) {
    if (word(length) > message.length) {
      message = new long[2 * word(length)];
    }
    inWords.get(0, message, 0, word(length));
    received = length;
    record = 0;
  }

  /**
   * Hands the payload of the next {@code Lane} record to that lane's mailbox, and moves past it.
   */
  void passTo(Mailbox lane) {
    lane.message = message;
    lane.record = record + Layout.Lane.BYTES;
    lane.received = lane.record + payloadLength();
    record = lane.received;
  }

  /** Adds a {@code Lane} record with what that lane's mailbox has written. */
  void addAnswerOf(Mailbox lane, int index, boolean heapIsTight) {
    int at = add(Layout.Lane.TAG, Layout.Lane.BYTES, lane.written);
    putLong(at + Layout.Lane.INDEX, index);
    putLong(at + Layout.Lane.HEAP_IS_TIGHT, heapIsTight ? 1 : 0);
    System.arraycopy(lane.answer, 0, answer, word(at + Layout.Lane.BYTES), word(lane.written));
  }

  boolean hasRecord() {
    return record < received;
  }

  int tag() {
    return (int) (getLong(0) >>> TAG_SHIFT);
  }

  private int payloadLength() {
    return (int) (getLong(0) >>> LENGTH_SHIFT);
  }

  long getLong(int field) {
    return message[word(record + field)];
  }

  int getInt(int field) {
    return (int) getLong(field);
  }

  double getDouble(int field) {
    return Double.longBitsToDouble(getLong(field));
  }

  /** Moves past a record that has no payload. */
  void skip(int recordBytes) {
    record += recordBytes;
  }

  /** Returns the record's payload and moves past it. */
  byte[] takePayload(int recordBytes) {
    byte[] payload = new byte[payloadLength()];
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
    return add(tag, recordBytes, 0);
  }

  /** Adds a record, and leaves room for its payload. */
  private int add(int tag, int recordBytes, int payloadBytes) {
    int at = written;
    written += recordBytes + padded(payloadBytes);
    if (word(written) > answer.length) {
      answer = Arrays.copyOf(answer, 2 * word(written));
    }
    putLong(at, (long) tag << TAG_SHIFT | (long) payloadBytes << LENGTH_SHIFT);
    return at;
  }

  int add(int tag, int recordBytes, byte[] payload) {
    int at = add(tag, recordBytes, payload.length);
    LongBuffer words = wordsOf(ByteBuffer.wrap(Arrays.copyOf(payload, padded(payload.length))));
    words.get(answer, word(at + recordBytes), words.remaining());
    return at;
  }

  int add(int tag, int recordBytes, String text) {
    return add(tag, recordBytes, text.getBytes(StandardCharsets.UTF_8));
  }

  void addLabel(String label) {
    add(Layout.Label.TAG, Layout.Label.BYTES, label);
  }

  void putLong(int at, long value) {
    answer[word(at)] = value;
  }

  void putDouble(int at, double value) {
    putLong(at, Double.doubleToRawLongBits(value));
  }

  private static int word(int offset) {
    return offset >>> 3;
  }

  private static int padded(int bytes) {
    return (bytes + Layout.ALIGNMENT - 1) & -Layout.ALIGNMENT;
  }
}
