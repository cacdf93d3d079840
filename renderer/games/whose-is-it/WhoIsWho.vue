<script setup lang="ts">
import { computed, ref } from 'vue'
import { byAlphabet, byName } from '@shared/base/text'
import type { CardId } from '@shared/games/people/cards'
import CheckField from '@renderer/ui/CheckField.vue'
import { isolated } from '@renderer/ui/wording'
import { hasPhone } from '../people/match'
import { play, type WhoseMatch } from './match'

/** Before the first fact, when the seats are known however the match was started. */
const props = defineProps<{ match: WhoseMatch }>()
const showsAll = ref(false)

const cards = computed(() =>
  props.match.view.cards.map((guest, card) => ({ ...guest, card })).sort(byName),
)
const unsettled = computed(() => cards.value.filter(({ settled }) => !settled))
const choices = computed(() => {
  const { names, lineup } = props.match
  const labelled = names.map((name, seat) => {
    const members = lineup?.teams[seat]?.map(isolated).join(', ')
    return { seat, label: members ? `${isolated(name)}: ${members}` : name }
  })
  return labelled.sort((one, other) => byAlphabet(one.label, other.label))
})
const phoneless = computed(() => props.match.names.filter((_, seat) => !hasPhone(seat)).length)

function identify(card: CardId, { target }: Event): void {
  const { value } = target as HTMLSelectElement
  void play({ type: 'identify', card, seat: value === '' ? null : Number(value) })
}
</script>

<template>
  <h2 class="prompt">
    {{ unsettled.length > 0 ? 'Check who these cards are' : 'Ready to start' }}
  </h2>
  <p v-if="unsettled.length > 0" class="hint">
    Their names do not settle it. Nobody can score by guessing their own fact.
  </p>
  <label v-for="{ card, name, seat } in showsAll ? cards : unsettled" :key="card" class="pairs">
    <bdi>{{ name }}</bdi>
    <select :value="seat ?? ''" @change="identify(card, $event)">
      <option value="">Nobody here</option>
      <option v-for="choice in choices" :key="choice.seat" :value="choice.seat">
        {{ choice.label }}
      </option>
    </select>
  </label>
  <CheckField v-if="unsettled.length < cards.length" v-model="showsAll">
    Show who every card is
  </CheckField>
  <p v-if="phoneless > 0" class="hint">
    With no phone: {{ phoneless }} of {{ match.names.length }}. They hold up 1 to 4 fingers, and you
    enter their answers, however long that takes.
  </p>
</template>

<style scoped>
label.pairs {
  align-items: center;
  overflow-wrap: anywhere;
}

select {
  text-overflow: ellipsis;
}
</style>
