<script setup lang="ts">
import { computed } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { useTurnDraft } from '@renderer/table/phone/match-draft'
import CardList from './CardList.vue'
import { faceName, type Listed } from './match'

/** Choose a card and then confirm it, since a thumb that scrolls also taps. `verb`: "Vote for". */
const props = defineProps<{ title: string; hint?: string; cards: Listed[]; verb: string }>()
defineEmits<{ pick: [card: CardId] }>()

const phone = usePhone()
const tapped = useTurnDraft<CardId | null>('card', () => null)
const chosen = computed(() =>
  props.cards.find(({ card, disabled }) => card === tapped.value && !disabled),
)
</script>

<template>
  <PhoneTask :title="title" :hint="hint">
    <slot />
    <CardList :cards="cards" :chosen="chosen ? [chosen.card] : []" @tap="tapped = $event" />
    <slot name="after" />
    <template #actions>
      <button
        type="button"
        class="primary"
        :disabled="!chosen || phone.busy"
        @click="chosen && $emit('pick', chosen.card)"
      >
        {{ chosen ? `${verb} ${faceName(chosen.card)}` : 'Tap a card' }}
      </button>
    </template>
  </PhoneTask>
</template>
