<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import BracketDrawing from '@renderer/ui/bracket/BracketDrawing.vue'
import { layOutBracket, WIDEST, type Surface } from '@renderer/ui/bracket/layout'
import { knockoutLengths } from '../series-wording'

const ENDLESS: Surface = { width: Infinity, height: Infinity, sizes: [1], captions: 'each' }
/** In `em`: the page, and the narrowest box. A bracket that is wider even so scrolls. */
const PAGE_WIDTH = 66
const NARROWEST = 12.5

const emit = defineEmits<{ pick: [heatId: number] }>()
const room = useRoom()

const whole = computed(() => {
  const { tournament } = room
  const narrow = tournament && layOutBracket(tournament, { ...ENDLESS, widest: NARROWEST })[0]
  if (!narrow || narrow.width >= PAGE_WIDTH) return narrow
  const widest = Math.min(WIDEST, (NARROWEST * PAGE_WIDTH) / narrow.width)
  return layOutBracket(tournament, { ...ENDLESS, widest })[0]
})
</script>

<template>
  <div v-if="room.tournament && whole" class="panel-bracket" role="group" aria-label="Bracket">
    <p v-if="knockoutLengths(room.tournament.setup)" class="hint">
      {{ knockoutLengths(room.tournament.setup) }}
    </p>
    <BracketDrawing
      :drawing="whole"
      :tournament="room.tournament"
      medium="panel"
      @pick="emit('pick', $event)"
    />
  </div>
  <p v-else class="hint">The bracket appears here once a knockout has been drawn.</p>
</template>

<style scoped>
.panel-bracket {
  min-width: 0;
  max-height: max(16rem, 100vh - 11rem);
  /* The Undo bar must not cover the last heat. */
  padding: 0.5rem 0.5rem 3.5rem;
  overflow: auto;
}
</style>
