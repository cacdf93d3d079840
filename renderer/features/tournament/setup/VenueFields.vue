<script setup lang="ts">
import { computed } from 'vue'
import { isGameId } from '@shared/games/registry'
import type { Venue } from '@shared/tournament/setup'
import CountField from './CountField.vue'

const MOST = 128

const props = defineProps<{ game: string }>()
const venue = defineModel<Venue>({ required: true })

const ours = computed(() => isGameId(props.game))

function set(thing: keyof Venue, count: number): void {
  venue.value = { ...venue.value, [thing]: count }
}
</script>

<template>
  <div class="row counts">
    <CountField
      label="Tables"
      :min="1"
      :max="MOST"
      :model-value="venue.tables"
      @update:model-value="set('tables', $event)"
    />
    <CountField
      v-if="ours"
      label="Screens"
      :min="0"
      :max="MOST"
      :model-value="venue.screens"
      @update:model-value="set('screens', $event)"
    />
    <CountField
      :label="ours ? 'Real decks' : 'Copies of it'"
      :min="0"
      :max="MOST"
      :model-value="venue.decks"
      @update:model-value="set('decks', $event)"
    />
    <slot />
  </div>
  <p v-if="ours" class="hint">
    This computer deals one match at a time. A further screen means another computer, with its
    results entered on the pad.
  </p>
</template>

<style scoped>
.counts {
  flex-wrap: wrap;
}
</style>
