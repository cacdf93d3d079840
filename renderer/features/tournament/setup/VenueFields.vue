<script setup lang="ts">
import { computed } from 'vue'
import { isGameId } from '@shared/games/registry'
import { MOST_IN_A_VENUE, type Venue } from '@shared/tournament/setup'
import CountField from './CountField.vue'

const props = defineProps<{ game: string }>()
const venue = defineModel<Venue>({ required: true })

const ours = computed(() => isGameId(props.game))

function set(thing: keyof Venue, count: number): void {
  venue.value = { ...venue.value, [thing]: count }
}
</script>

<template>
  <div class="row counts">
    <slot name="first" />
    <CountField
      label="Tables"
      :min="1"
      :max="MOST_IN_A_VENUE"
      :model-value="venue.tables"
      @update:model-value="set('tables', $event)"
    />
    <CountField
      v-if="ours"
      label="Screens"
      :min="0"
      :max="MOST_IN_A_VENUE"
      :model-value="venue.screens"
      @update:model-value="set('screens', $event)"
    />
    <CountField
      :label="ours ? 'Printed decks' : 'Copies of the game'"
      :min="0"
      :max="MOST_IN_A_VENUE"
      :model-value="venue.decks"
      @update:model-value="set('decks', $event)"
    />
    <slot />
  </div>
  <p v-if="ours" class="hint">
    Each game at a table is a heat. It needs a screen or a tablet to be dealt on, or a printed deck.
  </p>
</template>

<style scoped>
.counts {
  flex-wrap: wrap;
}
</style>
