<script setup lang="ts">
import { onUnmounted, shallowRef } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { GameName } from '@shared/games/call-me/round-view'
import { onDevice } from '@renderer/link/token'
import KeyButton from '@renderer/ui/KeyButton.vue'
import type { CallMeMatch } from '../match'
import { fetchGameName, keyOf } from './referee'
import SeatName from './SeatName.vue'

/** Long enough that a quick tap can be read. */
const LINGER_MS = 1200

defineProps<{ match: CallMeMatch; seats: Seat[] }>()
const shown = shallowRef<GameName | null>(null)
let hiding: number | undefined
let wanted: Seat | null = null

async function reveal(seat: Seat): Promise<void> {
  clearTimeout(hiding)
  wanted = seat
  const gameName = await fetchGameName(seat)
  if (wanted === seat) shown.value = gameName ?? null
}

function hideSoon(): void {
  clearTimeout(hiding)
  hiding = window.setTimeout(() => (shown.value = wanted = null), LINGER_MS)
}

onUnmounted(() => clearTimeout(hiding))
</script>

<template>
  <div class="pairs">
    <KeyButton
      v-for="seat in seats"
      :key="seat"
      :hotkey="keyOf(match, seat)"
      primary
      @hold="reveal(seat)"
      @release="hideSoon"
      @contextmenu.prevent
    >
      <SeatName :match="match" :seat="seat" />
    </KeyButton>
  </div>
  <div class="box" role="status">
    <template v-if="shown">
      <p class="hint">
        <bdi>{{ match.names[shown.seat] }}</bdi>’s Game Name
      </p>
      <p class="game-name">
        <bdi>{{ shown.name ?? 'was said, not typed' }}</bdi>
      </p>
    </template>
    <p v-else class="hint">
      Hold a player’s {{ onDevice ? 'button' : 'key or button' }}. Only their name shows, and only
      while you hold it.
    </p>
  </div>
</template>

<style scoped>
.game-name {
  font-size: 1.8rem;
  font-weight: 800;
}
</style>
