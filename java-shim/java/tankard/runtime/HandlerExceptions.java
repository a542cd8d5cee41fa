package tankard.runtime;

/**
 * A count of the exceptions that ended event handlers, with a description of the battle's first.
 */
final class HandlerExceptions {
  private boolean described;
  private String message = "";
  private long count;

  void add(Exception thrown) {
    count++;
    if (!described) {
      described = true;
      message = Incidents.describe(thrown);
    }
  }

  void writeTo(Mailbox mailbox) {
    if (count > 0) {
      int at = mailbox.add(Layout.HandlerExceptions.TAG, Layout.HandlerExceptions.BYTES, message);
      mailbox.putLong(at + Layout.HandlerExceptions.COUNT, count);
      count = 0;
      message = "";
    }
  }
}
