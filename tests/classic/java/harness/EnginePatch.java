package harness;

import java.util.Set;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Changes how classic's threads wait for each other, and none of its rules. */
final class EnginePatch extends MethodVisitor {
  private static final String PEER = "net/sf/robocode/battle/peer/RobotPeer";

  static final Set<String> CLASSES =
      Set.of(
          PEER,
          "net/sf/robocode/battle/Battle",
          "net/sf/robocode/host/security/RobocodeSecurityManager",
          "net/sf/robocode/host/security/RobocodeSecurityPolicy");

  private final String method;
  private boolean toldOfSleep;

  EnginePatch(String method, MethodVisitor code) {
    super(Opcodes.ASM9, code);
    this.method = method;
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean onInterface) {
    Runnable original = () -> super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    switch (method + " calls " + name) {
      case "wakeupSerial calls isAlive" -> {
        // Wait for dead robots too.
        super.visitInsn(Opcodes.POP);
        super.visitInsn(Opcodes.ICONST_1);
      }
      case "startRound calls wait" ->
          callForRobot("awaitStart", "(Ljava/lang/Object;JILjava/lang/String;)V");
      case "waitWakeup calls wait" -> call("markAwake", "(Ljava/lang/Object;J)V");
      case "waitSleeping calls isRunning" -> {
        original.run();
        callForRobot("willAnswer", "(ZLjava/lang/String;)Z");
      }
      case "waitForNextTurn calls notifyAll" -> {
        // The second call reports the waking, for which nobody waits after markAwake.
        if (toldOfSleep) {
          super.visitInsn(Opcodes.POP);
        } else {
          original.run();
        }
        toldOfSleep = true;
      }
      case "executeImpl calls sleep" -> callForRobot("refuse", "(JLjava/lang/String;)V");
      // Classic has no security manager on Java 24 and newer. Make every Java alike.
      case "<init> calls setSecurityManager", "<init> calls setPolicy" ->
          super.visitInsn(Opcodes.POP);
      default -> original.run();
    }
  }

  private void callForRobot(String name, String descriptor) {
    super.visitVarInsn(Opcodes.ALOAD, 0);
    super.visitMethodInsn(Opcodes.INVOKEVIRTUAL, PEER, "getName", "()Ljava/lang/String;", false);
    call(name, descriptor);
  }

  private void call(String name, String descriptor) {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, "harness/Lockstep", name, descriptor, false);
  }
}
