<script setup lang="ts">
import type { RulingSubject } from '@shared/protocol/rulings'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useRulings } from './rulings'

defineProps<{ subject: RulingSubject }>()
const rulings = useRulings()
</script>

<template>
  <KeyButton @press="rulings.open(subject)">Ruling</KeyButton>
</template>
