import type { Component } from 'vue'
import type { OwnDeck } from '@shared/decks/own-deck'
import type { MatchView } from '@shared/protocol/matches'
import type { Shouting } from '@renderer/table/shouting'
import type { NameOf } from '@renderer/ui/wording'
import type { Demonstration } from './demonstration'

export interface SetupProps {
  game: string
  /** How many seats. */
  players: number
  /** By seat. Null where the seats are drawn later, as in a heat or for a large group. */
  names: string[] | null
  /** What this table plays with where the host has not chosen, beyond the game's own defaults. */
  suggested: object
}

export interface QuizSetupProps extends SetupProps {
  /** The deck in play, if this page may read it. Null for the built-in one. */
  deck?: OwnDeck | null
}

export interface SetupSlots {
  /** Chooses the deck of people. */
  deck(): unknown
  /** Chooses the packs of categories. */
  packs(): unknown
}

export interface PanelPart<Event = unknown> {
  pitch: string
  /** What a host should know before choosing it, unless every seat has a phone. */
  caution?: string
  /** Takes `SetupProps`, has the options as its `v-model`, and may use `SetupSlots`. */
  setup: Component
  /** Takes `match`. */
  controls: Component
  /** For a game with races of voices, whose controls mount `InstantReplay` on a close call. */
  shouting?(match: MatchView, before: MatchView | null): Shouting | null
  /** One line of the log. */
  describe(event: Event, nameOf: NameOf, cardName: (card: number) => string): string
  /** What history writes under a round's points. */
  describeCounts(counts: Record<string, number>): string
}

export interface RulingsPage {
  title: string
  lines: string[]
}

export interface ScreenPart {
  /** Takes `match`. Its slot `joining`, if it has one, says how phones join while they can. */
  screen: Component
  /** How to play, in the words of a match that has these options. It lasts under 45 seconds. */
  demonstration(options: object): Demonstration
  /** The pages after it: our rulings, and the house rules. Up to six short lines each. */
  rulings: RulingsPage[]
}

/** The addresses of a game's pictures. Its `palette.css` colours whatever has `data-look="ID"`. */
export interface Look {
  /** 240 by 140, in colours of its own, which serve both themes. */
  cover: string
  /** Holds `#backdrop`, which is drawn in `--felt-shade`, `--felt-tint` and `--felt-glint` alone. */
  backdrop: string
}
