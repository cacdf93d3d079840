import type { Component } from 'vue'
import type { MatchView } from '@shared/protocol/matches'
import type { Shouting } from '@renderer/table/shouting'
import type { NameOf } from '../ui/wording'
import { bachelorPanel } from './bachelor/panel'
import { callMePanel } from './call-me/panel/part'
import { chainlinkPanel } from './chainlink/panel'
import { codemasterPanel } from './codemaster/panel'
import { dominoPanel } from './domino/panel'
import { dreamPanel } from './dream/panel'
import { luncheonPanel } from './luncheon/panel'
import { secretFriendPanel } from './secret-friend/panel'
import { threeThreePanel } from './three-three/panel'

export interface PanelPart<Event = unknown> {
  pitch: string
  /** What a host should know before choosing it, unless every seat has a phone. */
  caution?: string
  /** Takes `players`, a count, and has the game's options as its `v-model`. */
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

/** Each game's part of the referee panel, by game id. */
export const PANEL_PARTS: Record<string, PanelPart> = {
  'call-me': callMePanel,
  'three-three': threeThreePanel,
  'secret-friend': secretFriendPanel,
  bachelor: bachelorPanel,
  luncheon: luncheonPanel,
  codemaster: codemasterPanel,
  dream: dreamPanel,
  domino: dominoPanel,
  chainlink: chainlinkPanel,
}
