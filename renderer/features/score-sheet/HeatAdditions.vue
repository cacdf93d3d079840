<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useSheet } from './in-hand'
import { bringingIn, leftOut, type LineUp } from './line-up'

defineProps<{ lineUp: LineUp }>()
const { sheet, edit, locked } = useSheet()
</script>

<template>
  <KeyButton
    v-for="side in leftOut(lineUp, sheet)"
    :key="side.name"
    @press="edit(...bringingIn(lineUp, sheet, side))"
  >
    Put back <bdi>{{ side.name }}</bdi>
  </KeyButton>
  <KeyButton @press="locked = false">Change the sides</KeyButton>
</template>
