package tankard.runtime;

/** The classes of event, with their default priorities. Those outside 0 to 99 are fixed. */
enum EventKind {
  ROUND_ENDED("RoundEnded", Priorities.ROUND_ENDED),
  BATTLE_ENDED("BattleEnded", Priorities.BATTLE_ENDED),
  SKIPPED_TURN("SkippedTurn", Priorities.SKIPPED_TURN),
  WIN("Win", Priorities.WIN),
  STATUS("Status", 99),
  KEY_PRESSED("KeyPressed", 98),
  KEY_RELEASED("KeyReleased", 98),
  KEY_TYPED("KeyTyped", 98),
  MOUSE_CLICKED("MouseClicked", 98),
  MOUSE_DRAGGED("MouseDragged", 98),
  MOUSE_ENTERED("MouseEntered", 98),
  MOUSE_EXITED("MouseExited", 98),
  MOUSE_MOVED("MouseMoved", 98),
  MOUSE_PRESSED("MousePressed", 98),
  MOUSE_RELEASED("MouseReleased", 98),
  MOUSE_WHEEL_MOVED("MouseWheelMoved", 98),
  MESSAGE("Message", Priorities.MESSAGE),
  ROBOT_DEATH("RobotDeath", Priorities.ROBOT_DEATH),
  BULLET_MISSED("BulletMissed", Priorities.BULLET_MISSED),
  BULLET_HIT_BULLET("BulletHitBullet", Priorities.BULLET_HIT_BULLET),
  BULLET_HIT("BulletHit", Priorities.BULLET_HIT),
  HIT_ROBOT("HitRobot", Priorities.HIT_ROBOT),
  HIT_WALL("HitWall", Priorities.HIT_WALL),
  HIT_BY_BULLET("HitByBullet", Priorities.HIT_BY_BULLET),
  SCANNED_ROBOT("ScannedRobot", Priorities.SCANNED_ROBOT),
  PAINT("Paint", 5),
  /** Custom events. Robots can read and set this priority, but each event takes its condition's. */
  CUSTOM("Custom", 0),
  DEATH("Death", Priorities.DEATH);

  final int defaultPriority;
  private final String className;

  EventKind(String name, int defaultPriority) {
    this.className = name + "Event";
    this.defaultPriority = defaultPriority;
  }

  /** Whether this is the priority of a system event, which never expires in the queue. */
  static boolean isSystem(int priority) {
    return priority < 0 || priority > 99;
  }

  /** The kind with this class name, given with or without its package, or null if there is none. */
  static EventKind named(String name) {
    for (EventKind kind : values()) {
      if (kind.className.equals(name) || ("robocode." + kind.className).equals(name)) {
        return kind;
      }
    }
    return null;
  }
}
