<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import type { CardId } from '@shared/games/people/cards'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { quoted } from '@renderer/ui/wording'
import CardList from '../../people/phone/CardList.vue'
import { faceName, numbered } from '../../people/phone/match'
import { toggled } from '../../people/picks'
import { wordingOf } from '../wording'
import type { LuncheonPhoneMatch } from './match'

/** The Luncheoneer picks who fits their rule. The slot is for the ways back. */
const props = defineProps<{
  match: LuncheonPhoneMatch
  rule: string
  action: string
  disabled?: boolean
}>()
const guests = defineModel<CardId[]>({ required: true })
defineEmits<{ send: [] }>()

const phone = usePhone()
const wording = computed(() => wordingOf(props.match))
const cards = computed(() => numbered(props.match.view.table.board))
const splits = computed(() => guests.value.length > 0 && guests.value.length < cards.value.length)

function toggle(card: CardId): void {
  guests.value = toggled(guests.value, card)
}
</script>

<template>
  <PhoneTask
    :title="splits ? wording.count(guests.length) : 'Tap the 1 to 9 who fit'"
    :hint="quoted(rule)"
  >
    <slot />
    <CardList :cards="cards" :chosen="guests" @tap="toggle" />
    <template #actions>
      <p v-if="guests.length > 0" class="hint">{{ listed(guests.map(faceName)) }}</p>
      <button
        type="button"
        class="primary"
        :disabled="!splits || disabled || phone.busy"
        @click="$emit('send')"
      >
        {{ action }}
      </button>
    </template>
  </PhoneTask>
</template>
