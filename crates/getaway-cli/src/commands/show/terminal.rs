//! The terminal, taken over for a replay and given back however the run ends.

use std::io::{self, Write};

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue, style::Print};

pub struct Terminal {
    /// What is on the screen, so that only the lines that change are sent.
    shown: Vec<String>,
}

impl Terminal {
    /// `None` if the terminal cannot place text, or has no keyboard.
    pub fn take() -> Option<Self> {
        if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
            return None;
        }
        #[cfg(unix)]
        restore_on_signals().ok()?;
        terminal::enable_raw_mode().ok()?;
        let taken = Self { shown: Vec::new() };
        enter().ok().map(|()| taken)
    }

    /// The columns and lines. Some terminals do not say.
    pub fn size() -> [usize; 2] {
        match terminal::size() {
            Ok((columns @ 1.., lines @ 1..)) => [columns, lines].map(usize::from),
            _ => [80, 24],
        }
    }

    pub fn show(&mut self, lines: Vec<String>) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            if self.shown.get(index) != Some(line) {
                let start = cursor::MoveTo(0, index as u16);
                queue!(bytes, start, Clear(ClearType::UntilNewLine), Print(line))?;
            }
        }
        self.shown = lines;
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }

    /// Makes the next `show` draw every line.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// Does what Ctrl-C does outside raw mode.
    pub fn interrupt(self) {
        drop(self);
        let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    }

    /// Does what Ctrl-Z does outside raw mode, and returns once the run is resumed.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        // The shell waits for the whole job, and this may be only a part of it.
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.forget();
        terminal::enable_raw_mode()?;
        enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn enter() -> io::Result<()> {
    execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)
}

/// If the terminal has gone, there is nothing to restore.
fn restore() {
    let mut out = io::stdout().lock();
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = terminal::disable_raw_mode();
        let _ =
            execute!(out, cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
    }
}

#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(crate::interrupt::STOP_SIGNALS)?;
    let watch = move || {
        for signal in signals.forever() {
            // Held to the end, so that no frame follows the restoring.
            let _out = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}
