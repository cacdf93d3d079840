<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Named } from '@shared/league/ledger'
import type { UnmetWish } from '@shared/protocol/tables'
import { useRoom } from '@renderer/link/room'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useAcceptedWishes } from './accepted-wishes'
import { unmetText } from './wording'

defineEmits<{ move: [playerId: string] }>()
const room = useRoom()
const accepted = useAcceptedWishes()

const lines = computed(() =>
  room.tables.unmet
    .map((wish) => ({
      key: accepted.keyOf(wish),
      text: unmetText(wish, room.tables.tables),
      movable: movable(wish),
    }))
    .filter(({ key }) => !accepted.keys.has(key)),
)

/** A dealt match and a heat say for themselves who is in them. */
function movable(wish: UnmetWish): Named[] {
  const sitting = room.tables.tables.find(({ id }) => id === wish.tableId)?.sitting
  if (sitting?.matchId ?? sitting?.heat) return []
  return wish.kind === 'pin' ? [wish.player] : wish.players
}
</script>

<template>
  <section v-if="lines.length > 0" class="stack" aria-label="Not seated as asked" role="status">
    <div v-for="line in lines" :key="line.key" class="row">
      <p class="grow">{{ line.text }}</p>
      <KeyButton v-for="{ id, name } in line.movable" :key="id" @press="$emit('move', id)">
        Move <bdi>{{ name }}</bdi>
      </KeyButton>
      <IconButton :icon="X" label="Leave it so" @click="accepted.keys.add(line.key)" />
    </div>
  </section>
</template>

<style scoped>
section {
  padding: 0.4rem 0.4rem 0.4rem 0.8rem;
  border-inline-start: 0.25rem solid var(--danger);
  border-radius: 0.55rem;
  background: var(--surface);
  overflow-wrap: anywhere;
}

.row {
  flex-wrap: wrap;
}

.grow {
  flex-basis: 14rem;
}
</style>
