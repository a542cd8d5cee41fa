/**
 * The robot's side of a battle, which robots cannot name.
 *
 * <p>{@code Host} starts a {@code Round} thread for each round. The robot's calls pass through a
 * peer into {@code Commands}. {@code Turns} sends them through the {@code Mailbox}, {@code
 * TurnReader} makes events of the engine's next message, {@code EventQueue} orders them, and {@code
 * Handlers} calls the robot.
 */
package tankard.runtime;
