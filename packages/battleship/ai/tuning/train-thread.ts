import { workerData } from "piscina";
import { CURRICULUM } from "./curriculum.ts";
import { type Exercise, type Result, TrainingGames } from "./training-games.ts";

const trainingGames = new TrainingGames(CURRICULUM, workerData);

export default (exercise: Exercise): Result => trainingGames.practise(exercise);
