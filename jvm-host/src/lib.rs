//! Starts, confines and talks to robot processes.
