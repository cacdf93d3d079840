import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { findGame } from '@shared/games/registry'
import { allowed } from '@renderer/link/allowed'
import { send } from '@renderer/link/commands'

/** A game, and everybody who is to play it. */
export interface GroupGame {
  game: string
  players: string[]
  options: Record<string, unknown>
  /** Null is the built-in deck. Left out, it is the one in the settings. */
  deckId?: string | null
  /** Opens the dialog on tables of this size, rather than on teams. */
  tableSize?: number
  /** For one match. Left out, a table is found. */
  tableId?: number
}

/** A match has started, or tables are seated. Null if the referee backed out, or it was refused. */
export type GroupOutcome = { matchId: string } | 'tables' | null

/** Starts a game for any number of people. */
export const useGroups = defineStore('groups', () => {
  const asked = shallowRef<GroupGame | null>(null)
  let answer: ((outcome: GroupOutcome) => void) | undefined

  /** Starts at once if the game seats them all, and otherwise asks how to split them. */
  async function play(game: GroupGame): Promise<GroupOutcome> {
    const isTooMany = game.players.length > findGame(game.game).players.max
    if (isTooMany && allowed('groups.draw')) return split(game)
    return (await send('match.start', game)) ?? null
  }

  /** Opens the dialog that draws teams or tables. */
  function split(game: GroupGame): Promise<GroupOutcome> {
    close(null)
    asked.value = { ...game, players: [...game.players] }
    return new Promise((resolve) => (answer = resolve))
  }

  function close(outcome: GroupOutcome): void {
    asked.value = null
    answer?.(outcome)
    answer = undefined
  }

  return { asked, play, split, close }
})
