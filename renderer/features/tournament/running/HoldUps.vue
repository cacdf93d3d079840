<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { seatNow } from './heat-actions'

/** What keeps several heats from their tables, with one press for them all. */
const props = defineProps<{ view: TournamentView }>()

const held = computed(() => props.view.heats.filter(({ heldBy }) => heldBy.length > 0))
const seating = computed(() => seatNow(props.view.id, held.value))
</script>

<template>
  <section v-if="held.length > 1" class="box tight row" aria-label="Held up">
    <p class="grow">
      <b>{{ held.length }} heats are waiting for players.</b> Each gets a table once its players are
      here and free.
    </p>
    <KeyButton hotkey="C" @press="seating.act">{{ seating.label }}</KeyButton>
  </section>
</template>
