<script setup lang="ts">
import { computed } from 'vue'
import { splitsTheTable } from '@shared/games/luncheon/play'
import type { GuestList } from '@shared/games/luncheon/state'
import { useMatchDraft } from '@renderer/table/panel/match-draft'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { samePicks } from '../people/picks'
import GuestPicker from './GuestPicker.vue'
import { play, type LuncheonMatch } from './match'
import { wordingOf } from './wording'

const props = defineProps<{ match: LuncheonMatch; list: GuestList }>()
const guests = useMatchDraft(
  'correction',
  () => [...props.list.guests],
  () => JSON.stringify(props.list),
)

const lack = computed(() => {
  if (samePicks(guests.value, props.list.guests))
    return 'Pick anyone who is on the wrong side of your rule'
  return splitsTheTable(guests.value) ? null : 'Your rule needs 1 to 9 people who fit it'
})
</script>

<template>
  <div class="row">
    <h3 class="grow" dir="auto">{{ list.rule }}</h3>
    <KeyButton
      hotkey="Ctrl Enter"
      large
      primary
      :disabled="lack !== null"
      @press="play({ type: 'correct', guests })"
    >
      Announce the correction
    </KeyButton>
  </div>
  <p class="prompt" role="status">{{ lack ?? wordingOf(match).count(guests.length) }}</p>
  <GuestPicker v-model="guests" :match="match" />
</template>

<style scoped>
h3 {
  color: var(--accent);
  font-size: 1.8rem;
  overflow-wrap: anywhere;
}
</style>
