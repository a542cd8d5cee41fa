fn main() -> std::process::ExitCode {
    tankard::run(my_bot::MyBot::default)
}
