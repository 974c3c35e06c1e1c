//! The start page and its options.

use games::simon::{Goal, Group, Mode, SimonState};

use super::instructions::instructions;
use super::options::{PadChips, SpeedChips};
use super::palette::{PALETTE, Palette, use_palette};
use super::words;
use crate::catalogue::t;
use crate::frames::{Entrance, Remembered, StartScreen};
use crate::prelude::*;
use crate::ui::{Chip, Chips, Page};

#[component]
pub fn StartPage() -> impl IntoView {
    let settings = Remembered::<SimonState>::new();
    let palette = use_palette();
    let mode = Memo::new(move |_| settings.get().mode);
    view! {
        <Page
            title=t!(common::simon_name)
            description=t!(simon::description)
            class="simon start"
        >
            <StartScreen entrance={Entrance::to::<SimonState>()} is_online=true instructions>
                <div class="whole-row">
                    <Chips
                        name="mode"
                        legend=t!(simon::mode)
                        choices=Mode::ALL.map(|mode| Chip::new(mode, words::mode(mode)))
                        chosen=move || mode.get()
                        on_choose=move |mode| settings.change(|settings| settings.mode = mode)
                    />
                    <p class="hint">{move || words::mode_hint(mode.get())}</p>
                </div>
                <Show when=move || mode.get() == Mode::Arcade>
                    <Chips
                        name="goal"
                        legend=t!(simon::goal)
                        choices=Goal::ALL.map(|goal| Chip::new(goal, goal.signals().to_string()))
                        chosen=move || settings.get().goal
                        on_choose=move |goal| settings.change(|settings| settings.goal = goal)
                    />
                    <Chips
                        name="limit"
                        legend=t!(simon::time_for_each_press)
                        choices=[Chip::new(false, t!(simon::three_seconds)), Chip::new(true, t!(simon::no_limit))]
                        chosen=move || settings.get().untimed
                        on_choose=move |untimed| settings.change(|settings| settings.untimed = untimed)
                    />
                </Show>
                <Show when=move || mode.get() == Mode::AddOne>
                    <Chips
                        name="players"
                        legend=t!(common::players)
                        choices=Group::ALL.map(|group| Chip::new(group, group.count().to_string()))
                        chosen=move || settings.get().group
                        on_choose=move |group| settings.change(|settings| settings.group = group)
                    />
                </Show>
                <SpeedChips
                    chosen=move || settings.get().speed
                    on_choose=move |speed| settings.change(|settings| settings.speed = speed)
                />
                <PadChips
                    chosen=move || settings.get().pads
                    on_choose=move |pads| settings.change(|settings| settings.pads = pads)
                />
                <Chips
                    name="palette"
                    legend=t!(simon::palette)
                    choices=Palette::ALL.map(|palette| Chip::new(palette, palette.name()))
                    chosen=move || palette.get()
                    on_choose=move |chosen| {
                        PALETTE.replace(Some(&chosen));
                        palette.set(chosen);
                    }
                />
            </StartScreen>
        </Page>
    }
}
