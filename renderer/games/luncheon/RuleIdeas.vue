<script setup lang="ts">
import { listed } from '@shared/base/text'
import type { GuestList } from '@shared/games/luncheon/state'
import { useTable } from '@renderer/table/table'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import { cardName } from '../people/match'
import { useIdeas } from './ideas'
import type { LuncheonMatch } from './match'

const PAGE_SIZE = 6

const props = defineProps<{ match: LuncheonMatch }>()
const emit = defineEmits<{ take: [idea: GuestList]; back: [] }>()
const table = useTable()

const { shown, hasMore, more } = useIdeas(
  () => props.match.view.table.board,
  () => table.people,
  PAGE_SIZE,
)
</script>

<template>
  <p class="prompt">
    {{
      shown.length > 0
        ? 'Take an idea. You can still change it before you lock it in.'
        : 'These ten are too alike for ideas. Try a rule about their pictures.'
    }}
  </p>
  <div class="ideas" role="group" aria-label="Rule ideas">
    <KeyButton
      v-for="(idea, index) in shown"
      :key="idea.rule"
      :hotkey="numberKey(index + 1)"
      :detail="`${idea.guests.length} of the ten: ${listed(idea.guests.map(cardName))}`"
      large
      @press="emit('take', idea)"
    >
      {{ idea.rule }}
    </KeyButton>
  </div>
  <div class="pairs">
    <KeyButton hotkey="T" large @press="emit('back')">Type my own rule</KeyButton>
    <KeyButton hotkey="I" large repeats :disabled="!hasMore" @press="more"> More ideas </KeyButton>
  </div>
</template>

<style scoped>
.ideas {
  display: grid;
  flex: 1;
  grid-template: repeat(3, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  gap: 0.6rem;
  min-height: 0;
}

.ideas > .large {
  background: var(--card);
  box-shadow: 0 0 0 1px var(--line);
  color: var(--ink);
  font-size: 1.6rem;
}

.ideas :deep(.label),
.ideas :deep(.detail) {
  white-space: normal;
}

.ideas :deep(.detail) {
  font-size: 1.1rem;
}
</style>
