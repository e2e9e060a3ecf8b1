import { workerData } from "piscina";
import { CURRICULUM } from "./curriculum.ts";
import { type Result, TrainingGames, type TrainingTask } from "./training-games.ts";

const trainingGames = new TrainingGames(CURRICULUM, workerData);

export default (task: TrainingTask): Result => trainingGames.playTask(task);
