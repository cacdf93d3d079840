import { defineStore } from 'pinia'
import { reactive } from 'vue'
import type { UnmetWish } from '@shared/protocol/tables'
import { useRoom } from '@renderer/link/room'

/** The unmet wishes that the host has read and put up with. Each is news again at the next sitting. */
export const useAcceptedWishes = defineStore('accepted-wishes', () => {
  const room = useRoom()
  const keys = reactive(new Set<string>())

  function keyOf(wish: UnmetWish): string {
    const sitting = room.tables.tables.find(({ id }) => id === wish.tableId)?.sitting
    const players = wish.kind === 'pin' ? [wish.player] : wish.players
    return [sitting?.id, ...players.map(({ id }) => id)].join()
  }

  return { keys, keyOf }
})
