<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { TournamentView } from '@shared/protocol/tournaments'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { seatNow } from './heat-actions'

/** What keeps several heats from their tables, with one press for them all. */
const props = defineProps<{ view: TournamentView }>()

const held = computed(() => props.view.heats.filter(({ heldBy }) => heldBy.length > 0))
const seating = computed(() => seatNow(props.view.id, held.value))
const isStalled = computed(() => props.view.heats.every(({ table }) => table === null))
const crowdedOut = computed(() => props.view.heats.filter((heat) => heat.crowdedOut).length)
</script>

<template>
  <section v-if="held.length > 1" class="box tight row" aria-label="Held up">
    <p class="grow">
      <b>{{ held.length }} heats are waiting for players.</b> Each gets a table once its players are
      checked in and free.
    </p>
    <KeyButton hotkey="C" :primary="isStalled" @press="seating.act">{{ seating.label }}</KeyButton>
  </section>
  <p v-if="crowdedOut > 0" class="box tight">
    <b>No table is free for {{ counted(crowdedOut, 'heat') }}.</b> Tonight’s tournaments take turns
    at them. If the room has more, add them under Settings, Tables.
  </p>
</template>
