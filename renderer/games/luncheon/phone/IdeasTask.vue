<script setup lang="ts">
import { listed } from '@shared/base/text'
import type { GuestList } from '@shared/games/luncheon/state'
import type { CardId } from '@shared/games/people/cards'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { faceName } from '../../people/phone/match'
import { useIdeas } from '../ideas'

const props = defineProps<{ board: CardId[] }>()
defineEmits<{ take: [idea: GuestList]; back: [] }>()

const phone = usePhone()
const { shown, hasMore, more } = useIdeas(
  () => props.board,
  () => phone.views.faces,
  4,
)
</script>

<template>
  <PhoneTask
    :title="shown.length > 0 ? 'Take an idea' : 'These ten are too alike for ideas'"
    :hint="shown.length > 0 ? 'You can still change it.' : 'Try a rule about their pictures.'"
  >
    <button v-for="idea in shown" :key="idea.rule" class="idea" @click="$emit('take', idea)">
      {{ idea.rule }}
      <span class="hint">{{ listed(idea.guests.map(faceName)) }}</span>
    </button>
    <template #actions>
      <div class="pair">
        <button type="button" @click="$emit('back')">Type my own</button>
        <button type="button" data-repeats :disabled="!hasMore" @click="more">More ideas</button>
      </div>
    </template>
  </PhoneTask>
</template>

<style scoped>
.idea {
  display: grid;
  text-align: start;
}

.hint {
  font-size: 0.9rem;
  font-weight: 400;
}
</style>
