/**
 * The words of the synthetic corpus, as comma-separated lists. Each field is closest to the ones beside it,
 * and the last to the first. Concepts go from most to least common, and the last four of a list are recent.
 */
export const VOCABULARY = {
  Physics: {
    concepts: `spectroscopy, phase transition, symmetry breaking, scattering, magnetic field, perturbation theory,
      resonance, thermal noise, quantum sensing, topological order, entanglement entropy, time crystal`,
    modifiers: 'nonlinear, ultrafast, anisotropic, chiral, coherent, anomalous, relativistic, dissipative',
    subfields: {
      Optics: `laser, optical fibre, interferometry, polarisation, photonic crystal, waveguide, diffraction,
        soliton, frequency comb, plasmonics, metasurface, attosecond pulse`,
      'Condensed Matter': `superconductivity, thin film, ferromagnetism, band structure, quantum dot, phonon,
        Hall effect, spin glass, graphene, topological insulator, skyrmion, moiré lattice`,
      Astrophysics: `galaxy formation, dark matter, black hole, supernova, accretion disc, redshift, pulsar,
        cosmic ray, exoplanet, dark energy, fast radio burst, gravitational wave`,
    },
  },
  Chemistry: {
    concepts: `reaction kinetics, crystal structure, density functional theory, mass spectrometry, adsorption,
      hydrogen bonding, solubility, oxidation, green chemistry, ionic liquid, flow chemistry, mechanochemistry`,
    modifiers:
      'selective, aqueous, reversible, nanoscale, hybrid, low-temperature, light-driven, bio-inspired',
    subfields: {
      Catalysis: `ligand design, hydrogenation, cross-coupling, zeolite, palladium complex, asymmetric synthesis,
        active site, metathesis, organocatalysis, metal-organic framework, photoredox, single-atom catalyst`,
      'Polymer Science': `polymerisation, block copolymer, hydrogel, self-assembly, rheology, glass transition,
        cross-linking, elastomer, click chemistry, self-healing material, vitrimer, plastic upcycling`,
      Electrochemistry: `electrode, lithium battery, fuel cell, electrolyte, corrosion, voltammetry,
        charge transfer, electrodeposition, supercapacitor, water splitting, perovskite cell, sodium battery`,
    },
  },
  Biology: {
    concepts: `gene expression, mutation, phylogeny, protein folding, enzyme activity, natural selection,
      metabolism, adaptation, systems biology, deep sequencing, synthetic biology, single-cell analysis`,
    modifiers: 'conserved, microbial, plant, mammalian, embryonic, marine, inducible, ancestral',
    subfields: {
      Genetics: `transcription factor, DNA repair, chromatin, recombination, genetic linkage, RNA splicing,
        telomere, transposon, microRNA, epigenome, CRISPR, base editing`,
      'Cell Biology': `apoptosis, cell cycle, signal transduction, mitochondria, cytoskeleton, stem cell,
        membrane transport, endocytosis, autophagy, exosome, organoid, ferroptosis`,
      Ecology: `biodiversity, food web, population dynamics, habitat loss, pollination, predation,
        seed dispersal, invasive species, ecosystem service, range shift, environmental DNA, rewilding`,
    },
  },
  Medicine: {
    concepts: `randomised trial, mortality, risk factor, cohort study, prognosis, screening, biomarker,
      quality of life, health record, precision medicine, telemedicine, wearable sensor`,
    modifiers: 'paediatric, acute, chronic, early, recurrent, hereditary, geriatric, postoperative',
    subfields: {
      Oncology: `chemotherapy, breast cancer, metastasis, radiotherapy, leukaemia, melanoma, angiogenesis,
        tumour suppressor, targeted therapy, tumour microenvironment, checkpoint inhibitor, liquid biopsy`,
      Cardiology: `heart failure, hypertension, myocardial infarction, atherosclerosis, arrhythmia, statin,
        echocardiography, thrombosis, drug-eluting stent, catheter ablation, valve implantation, cardiac amyloid`,
      Immunology: `T cell, vaccine, cytokine, antibody, inflammation, autoimmunity, influenza, macrophage,
        inflammasome, gut microbiome, trained immunity, mRNA vaccine`,
    },
  },
  Psychology: {
    concepts: `reaction time, individual differences, emotion, motivation, perception, questionnaire, stress,
      eye tracking, mindfulness, experience sampling, replication, preregistration`,
    modifiers: 'adolescent, implicit, cross-cultural, infant, auditory, everyday, atypical, lifelong',
    subfields: {
      Neuroscience: `hippocampus, synaptic plasticity, dopamine, prefrontal cortex, functional MRI, sleep,
        neural oscillation, amygdala, default network, optogenetics, connectome, grid cell`,
      'Cognitive Science': `working memory, attention, language acquisition, reasoning, categorisation, priming,
        visual search, reading, embodied cognition, mind wandering, predictive coding, metacognition`,
      'Social Psychology': `attitude change, stereotype, social identity, cooperation, personality, conformity,
        self-esteem, empathy, moral judgement, well-being, social media, misinformation`,
    },
  },
  Economics: {
    concepts: `panel data, equilibrium, incentive, productivity, welfare, regulation, competition, game theory,
      natural experiment, nudge, administrative data, digital platform`,
    modifiers: 'regional, optimal, long-run, informal, international, urban, endogenous, household',
    subfields: {
      Finance: `asset pricing, volatility, banking, liquidity, credit risk, interest rate, portfolio choice,
        corporate governance, systemic risk, quantitative easing, crowdfunding, cryptocurrency`,
      'Labour Economics': `wage inequality, unemployment, human capital, migration, minimum wage, job search,
        trade union, retirement, job polarisation, social mobility, gig economy, remote work`,
      'Development Studies': `poverty, economic growth, foreign aid, land reform, schooling, trade policy,
        food security, remittance, microfinance, cash transfer, mobile money, basic income`,
    },
  },
  Computing: {
    concepts: `algorithm, optimisation, computational complexity, benchmark, graph theory, data structure,
      scalability, heuristic, cloud computing, big data, differential privacy, algorithmic fairness`,
    modifiers: 'distributed, adaptive, robust, real-time, approximate, sparse, probabilistic, hierarchical',
    subfields: {
      'Machine Learning': `neural network, classification, clustering, feature selection, kernel method,
        reinforcement learning, decision tree, speech recognition, transfer learning, deep learning,
        generative model, language model`,
      Robotics: `motion planning, feedback control, localisation, grasping, computer vision, sensor fusion,
        locomotion, teleoperation, robot swarm, drone, soft robot, autonomous driving`,
      Cryptography: `encryption, authentication, digital signature, key exchange, hash function, elliptic curve,
        secret sharing, side channel, zero-knowledge proof, homomorphic encryption, blockchain, lattice cipher`,
    },
  },
  'Earth Science': {
    concepts: `remote sensing, stable isotope, sediment, carbon cycle, erosion, groundwater, radiocarbon dating,
      heat flux, data assimilation, lidar, Anthropocene, tipping point`,
    modifiers: 'Arctic, tropical, coastal, Holocene, seasonal, continental, alpine, decadal',
    subfields: {
      Climatology: `global warming, precipitation, monsoon, aerosol, drought, El Niño, ice core, cloud feedback,
        permafrost thaw, heat wave, event attribution, carbon budget`,
      Seismology: `earthquake, subduction, fault rupture, plate tectonics, mantle convection, volcanism, tsunami,
        seismic tomography, slow slip, ambient noise, induced seismicity, fibre sensing`,
      Oceanography: `ocean circulation, phytoplankton, sea level, upwelling, sea ice, salinity, coral reef, tide,
        ocean acidification, profiling float, microplastic, blue carbon`,
    },
  },
};

export const SHARED_METHODS = `simulation, regression, mathematical model, time series, Bayesian inference,
  measurement error, Monte Carlo method, imaging, network analysis, open data, causal inference, citizen science`;

export const METHOD_MODIFIERS =
  'multiscale, stochastic, comparative, automated, large-scale, spatial, fast, exact';

export const ASPECTS =
  'dynamics, models, mechanisms, detection, theory, mapping, stability, patterns, prediction';

/** Lands of fiction and legend, so that no journal, funder or institution can be taken for a real one. */
export const LANDS = `Erewhon, Lilliput, Ruritania, Laputa, Flatland, Lyonesse, Hyperborea, Cockaigne, Freedonia,
  Brobdingnag, Kitezh, Zenda, Lemuria`;
