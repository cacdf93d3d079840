import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { z } from 'zod'
import { nameKey } from '@shared/base/text'
import type { Named } from '@shared/league/ledger'
import { heatRef } from '@shared/protocol/tournaments'
import { kept } from '@renderer/link/kept'
import { useRoom } from '@renderer/link/room'
import { padSchema, type Pad } from './pad'

const PREFIX = 'score-pad:'

const draftSchema = z.object({
  id: z.string(),
  /** The sitting that its result is to end. */
  sittingId: z.string().optional(),
  /** The ids of the players that it was opened for, sorted. */
  table: z.string().nullable(),
  /** For a correction, the version that it was begun on. Its id is then the result's. */
  corrects: z.int().nullable(),
  evening: z.string(),
  /** The tournament's heat that it is for. */
  heat: heatRef.optional(),
  /** It holds only the names that are nobody's yet, so that an erasure leaves none behind. */
  pad: padSchema,
  playerIds: z.array(z.string().nullable()),
})

export type Draft = z.infer<typeof draftSchema>
export type DraftHeading = Omit<Draft, 'pad' | 'playerIds'>

export function idOf(name: string, known: readonly Named[]): string | null {
  return known.find((player) => nameKey(player.name) === nameKey(name))?.id ?? null
}

/** Somebody who has been erased or merged away comes back as a blank, to be filled in. */
export function padIn({ pad, playerIds }: Draft, known: readonly Named[]): Pad {
  const copy = structuredClone(pad)
  for (const [index, player] of copy.players.entries()) {
    player.name ||= known.find(({ id }) => id === playerIds[index])?.name ?? ''
  }
  return copy
}

/** Score pads that are not saved yet. They outlast the dialog, a reload and a restart. */
export const useDrafts = defineStore('score-pad-drafts', () => {
  const room = useRoom()
  const all = shallowRef(readAll())

  function keep(heading: DraftHeading, pad: Pad, known: readonly Named[]): void {
    write(withIds({ ...heading, pad: padSchema.parse(pad), playerIds: [] }, known))
  }

  function write(draft: Draft): void {
    all.value = [...all.value.filter(({ id }) => id !== draft.id), draft]
    try {
      kept.forGood.set(PREFIX + draft.id, JSON.stringify(draft))
    } catch {
      // With the browser's storage full, it still lasts as long as the page.
    }
  }

  function discard(draftId: string): void {
    all.value = all.value.filter(({ id }) => id !== draftId)
    kept.forGood.set(PREFIX + draftId, null)
  }

  function followPlayers(players: readonly Named[]): void {
    for (const draft of all.value) {
      const anybodyLeft = padIn(draft, players).players.some(({ name }) => name !== '')
      if (!anybodyLeft && draft.playerIds.length > 0) discard(draft.id)
      else if (draft.playerIds.includes(null)) write(withIds(draft, players))
    }
  }

  /** A correction that was left on an earlier evening has been given up. */
  function followEvening(tonight?: string): void {
    for (const { id, corrects, evening } of all.value) {
      if (tonight && corrects !== null && evening !== tonight) discard(id)
    }
  }

  // It may be asked for before the host has said whose pads to read.
  watch(
    () => room.privateEvents === null,
    () => (all.value = readAll()),
    { flush: 'sync' },
  )
  watch(() => room.evening?.date, followEvening, { immediate: true })
  watch(() => room.players, followPlayers, { immediate: room.everOnline })
  window.addEventListener('storage', () => (all.value = readAll()))

  return { all, keep, discard }
})

function withIds(draft: Draft, known: readonly Named[]): Draft {
  const { players } = draft.pad
  const playerIds = players.map(({ name }, index) => draft.playerIds[index] ?? idOf(name, known))
  const unnamed = players.map((one, index) => (playerIds[index] ? { ...one, name: '' } : one))
  return { ...draft, playerIds, pad: { ...draft.pad, players: unnamed } }
}

function readAll(): Draft[] {
  return kept.forGood
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => {
      try {
        return [draftSchema.parse(JSON.parse(kept.forGood.get(key) ?? ''))]
      } catch {
        return []
      }
    })
}
