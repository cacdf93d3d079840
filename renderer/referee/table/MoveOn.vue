<script setup lang="ts">
import { useTonight } from '@renderer/features/tonight/tonight'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'

/** The ways on from a finished match. `leaving` asks for its players to be put in the set-up. */
const emit = defineEmits<{ leaving: [] }>()
const room = useRoom()
const navigation = useNavigation()
const tonight = useTonight()

/** A group that has the room to itself need not hold its table while it chooses. */
function chooseAnother(): void {
  if (tonight.isQuietBut(1)) return freeTable()
  emit('leaving')
  tonight.chooseGameAt(room.table?.id ?? null)
  navigation.open('tonight')
}

function chooseOnTablet(): void {
  emit('leaving')
  navigation.open('tonight')
}

function freeTable(): void {
  if (tonight.isQuietBut(1)) emit('leaving')
  navigation.freeTable()
}
</script>

<template>
  <div v-if="allowed('sitting.end')" class="pairs">
    <KeyButton hotkey="N" @press="chooseAnother">Another game</KeyButton>
    <KeyButton hotkey="F" @press="freeTable">Free the table</KeyButton>
  </div>
  <KeyButton v-else @press="chooseOnTablet">Another game</KeyButton>
</template>
