<script setup lang="ts">
import { provide } from 'vue'
import { HEATS_OF } from '@renderer/games/heats-of'
import { PANEL_PARTS } from '@renderer/games/panels'

const props = defineProps<{ game: string; seats: number }>()
const options = defineModel<Record<string, unknown>>({ required: true })
const part = PANEL_PARTS[props.game]

// As with a heat, who sits where is not known yet.
provide(HEATS_OF, props.game)
</script>

<template>
  <p v-if="part?.caution" class="hint">{{ part.caution }}</p>
  <component :is="part?.setup" v-model="options" :players="seats" />
</template>
