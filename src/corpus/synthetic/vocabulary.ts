/**
 * The words of the synthetic corpus, as comma-separated lists. Each field is closest to the ones beside it,
 * and the last to the first. Concepts go from most to least common, and the last four of a list are recent.
 */
export const VOCABULARY = {
  Physics: {
    concepts: `spectroscopy, phase transitions, symmetry breaking, scattering, magnetic fields,
      perturbation theory, resonance, thermal noise, quantum sensing, topological order,
      entanglement entropy, time crystals`,
    modifiers: 'nonlinear, ultrafast, anisotropic, chiral, coherent, anomalous, relativistic, dissipative',
    subfields: {
      Optics: `lasers, optical fibres, interferometry, polarisation, photonic crystals, waveguides,
        diffraction, solitons, frequency combs, plasmonics, metasurfaces, attosecond pulses`,
      'Condensed Matter': `superconductivity, thin films, ferromagnetism, band structure, quantum dots,
        phonons, spin transport, spin glasses, graphene, topological insulators, skyrmions, moiré lattices`,
      Astrophysics: `galaxy formation, dark matter, black holes, supernovae, accretion discs, redshift,
        pulsars, cosmic rays, exoplanets, dark energy, fast radio bursts, gravitational waves`,
    },
  },
  Chemistry: {
    concepts: `reaction kinetics, crystal structure, density functional theory, mass spectrometry,
      adsorption, hydrogen bonding, solubility, oxidation, green chemistry, ionic liquids, flow chemistry,
      mechanochemistry`,
    modifiers:
      'selective, aqueous, reversible, nanoscale, hybrid, low-temperature, light-driven, bio-inspired',
    subfields: {
      Catalysis: `ligand design, hydrogenation, cross-coupling, zeolites, palladium complexes,
        asymmetric synthesis, active sites, metathesis, organocatalysis, metal-organic frameworks,
        photocatalysis, single-atom catalysts`,
      'Polymer Science': `polymerisation, block copolymers, hydrogels, self-assembly, rheology,
        glass transition, cross-linking, elastomers, click chemistry, self-healing materials, vitrimers,
        plastic upcycling`,
      Electrochemistry: `electrodes, lithium batteries, fuel cells, electrolytes, corrosion, voltammetry,
        charge transfer, electrodeposition, supercapacitors, water splitting, perovskite cells,
        sodium batteries`,
    },
  },
  Biology: {
    concepts: `gene expression, mutation, phylogeny, protein folding, enzyme activity, natural selection,
      metabolism, adaptation, systems biology, deep sequencing, synthetic biology, single-cell analysis`,
    modifiers: 'conserved, microbial, plant, mammalian, embryonic, marine, inducible, ancestral',
    subfields: {
      Genetics: `transcription factors, DNA repair, chromatin, recombination, genetic linkage, RNA splicing,
        telomeres, transposons, microRNA, epigenomes, CRISPR, base editing`,
      'Cell Biology': `apoptosis, cell division, signal transduction, mitochondria, microtubules,
        stem cells, membrane transport, endocytosis, autophagy, exosomes, organoids, ferroptosis`,
      Ecology: `biodiversity, food webs, population dynamics, habitat loss, pollination, predation,
        seed dispersal, invasive species, ecosystem services, range shifts, environmental DNA, rewilding`,
    },
  },
  Medicine: {
    concepts: `randomised trials, mortality, risk factors, cohort studies, prognosis, screening, biomarkers,
      quality of life, health records, precision medicine, telemedicine, wearable sensors`,
    modifiers: 'paediatric, acute, chronic, early, recurrent, hereditary, geriatric, postoperative',
    subfields: {
      Oncology: `chemotherapy, breast cancer, metastasis, radiotherapy, leukaemia, melanoma, angiogenesis,
        tumour suppressors, targeted therapy, tumour microenvironment, checkpoint inhibitors, liquid biopsy`,
      Cardiology: `heart failure, hypertension, myocardial infarction, atherosclerosis, arrhythmia, statins,
        echocardiography, thrombosis, drug-eluting stents, catheter ablation, valve implantation,
        cardiac amyloid`,
      Immunology: `T cells, vaccines, cytokines, antibodies, inflammation, autoimmunity, influenza,
        macrophages, inflammasomes, gut microbiome, trained immunity, mRNA vaccines`,
    },
  },
  Psychology: {
    concepts: `reaction time, individual differences, emotion, motivation, perception, questionnaires,
      stress, eye tracking, mindfulness, experience sampling, replication, preregistration`,
    modifiers: 'adolescent, implicit, cross-cultural, infant, auditory, everyday, atypical, lifelong',
    subfields: {
      Neuroscience: `place cells, synaptic plasticity, dopamine, cortical circuits, functional MRI, sleep,
        neural oscillations, fear learning, brain networks, optogenetics, connectomes, grid cells`,
      'Cognitive Science': `working memory, attention, language acquisition, reasoning, categorisation,
        priming, visual search, reading, embodied cognition, mind wandering, predictive coding,
        metacognition`,
      'Social Psychology': `attitude change, stereotypes, social identity, cooperation, personality,
        conformity, self-esteem, empathy, moral judgement, well-being, social media, misinformation`,
    },
  },
  Economics: {
    concepts: `panel data, equilibrium, incentives, productivity, welfare, regulation, competition,
      game theory, natural experiments, nudges, administrative data, digital platforms`,
    modifiers: 'regional, optimal, long-run, informal, international, urban, endogenous, household',
    subfields: {
      Finance: `asset pricing, volatility, banking, liquidity, credit risk, interest rates,
        portfolio choice, corporate governance, systemic risk, quantitative easing, crowdfunding,
        cryptocurrency`,
      'Labour Economics': `wage inequality, unemployment, human capital, migration, minimum wages,
        job search, trade unions, retirement, job polarisation, social mobility, gig work, remote work`,
      'Development Studies': `poverty, economic growth, foreign aid, land reform, schooling, trade policy,
        food security, remittances, microfinance, cash transfers, mobile money, basic income`,
    },
  },
  Computing: {
    concepts: `algorithms, optimisation, computational complexity, benchmarks, graph theory,
      data structures, scalability, heuristics, cloud computing, big data, differential privacy,
      algorithmic fairness`,
    modifiers: 'distributed, adaptive, robust, real-time, approximate, sparse, probabilistic, hierarchical',
    subfields: {
      'Machine Learning': `neural networks, classification, clustering, feature selection, kernel methods,
        reinforcement learning, decision trees, speech recognition, transfer learning, deep learning,
        generative models, language models`,
      Robotics: `motion planning, feedback control, localisation, grasping, computer vision, sensor fusion,
        locomotion, teleoperation, robot swarms, drones, soft robots, autonomous driving`,
      Cryptography: `encryption, authentication, digital signatures, key exchange, hash functions,
        elliptic curves, secret sharing, side channels, zero-knowledge proofs, homomorphic encryption,
        blockchains, lattice ciphers`,
    },
  },
  'Earth Science': {
    concepts: `remote sensing, stable isotopes, sediments, carbon cycling, erosion, groundwater,
      radiocarbon dating, heat flux, data assimilation, lidar, land subsidence, tipping points`,
    modifiers: 'Arctic, tropical, coastal, Holocene, seasonal, continental, alpine, decadal',
    subfields: {
      Climatology: `global warming, precipitation, monsoons, aerosols, drought, El Niño, ice cores,
        cloud feedback, permafrost thaw, heat waves, event attribution, carbon budgets`,
      Seismology: `earthquakes, subduction, fault rupture, plate tectonics, mantle convection, volcanism,
        tsunamis, seismic tomography, slow slip, ambient noise, induced seismicity, fibre sensing`,
      Oceanography: `ocean circulation, phytoplankton, sea level, upwelling, sea ice, salinity, coral reefs,
        tides, ocean acidification, profiling floats, microplastics, blue carbon`,
    },
  },
};

export const SHARED_METHODS = `simulation, regression, mathematical models, time series, Bayesian inference,
  measurement error, Monte Carlo methods, imaging, network analysis, open data, causal inference,
  citizen science`;

export const METHOD_MODIFIERS =
  'multiscale, stochastic, comparative, automated, large-scale, spatial, fast, exact';

export const ASPECTS =
  'models, limits, measurement, theory, dynamics, stability, patterns, prediction, origins';

/** Lands of fiction and legend, so that no journal, funder or institution can be taken for a real one. */
export const LANDS = `Erewhon, Lilliput, Ruritania, Laputa, Flatland, Lyonesse, Hyperborea, Cockaigne,
  Freedonia, Brobdingnag, Kitezh, Zenda, Lemuria`;
